import Foundation
import TestSupport
import Testing

@MainActor
struct WeatherCommandTests {
    @Test func thePageFitsAndNamesANamesake() async throws {
        let outcome = try await Program.run(["--demo", "weather", "Port Lan"])
        #expect(outcome.lines.first == "Port Lantern, Westmarch, Averland")
        #expect(outcome.output.contains("Next 24 hours") && outcome.lines.allSatisfy { $0.count < 80 })
        #expect(outcome.errors.contains("\"Port Lantern, Outer Keys, Meridia\""))
    }

    @Test func theLineIsForTheFirstSavedPlace() async throws {
        let lines = try await Program.run(["--demo", "weather", "--line"]).lines
        #expect(lines.map { $0.hasPrefix("Port Lantern ") && $0.contains("°") } == [true])
    }

    @Test(arguments: ["metric", "imperial"])
    func jsonIsInTheUnitsThatAreSet(units: String) async throws {
        let outcome = try await Program.run(["--demo", "weather", "Chandrapet", "--json"], ["NEWSREEL_UNITS": units])
        let report = try #require(JSONSerialization.jsonObject(with: Data(outcome.output.utf8)) as? [String: Any])
        let temperature = try #require((report["now"] as? [String: Any])?["temperature"] as? Double)
        #expect((temperature > 50) == (units == "imperial"))
        #expect(["hours", "days"].map { (report[$0] as? [Any])?.count } == [24, 7])

        let day = try #require((report["days"] as? [[String: Any]])?.last)
        let hours = try #require(day["hours"] as? [[String: Any]])
        for name in ["wind_speed", "wind_direction", "wind_gusts", "uv_index"] {
            #expect(day[name] is Double && hours.count { $0[name] is Double } == 24, "\(name)")
        }
    }

    @Test(arguments: [
        (["--demo", "Nowhere"], 1, "No place matches \"Nowhere\"."), (["--offline"], 2, "Name a place"),
        (["--offline", "Leeds"], 1, "because of --offline"), (["--demo", "--line", "--json"], 2, "only one"),
    ])
    func aFailureNamesItsCause(arguments: [String], status: Int, cause: String) async throws {
        let outcome = try await Program.run(["weather"] + arguments)
        #expect(Int(outcome.status) == status && outcome.output.isEmpty)
        #expect(outcome.errors.contains(cause))
    }
}
