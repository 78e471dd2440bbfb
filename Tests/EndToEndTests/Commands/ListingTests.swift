import Foundation
import TestSupport
import Testing

@MainActor
struct ListingTests {
    private let services: PretendServices

    init() throws {
        services = try PretendServices()
    }

    @Test func aPipeGetsOneRowALine() async throws {
        let outcome = try await Program.run(["articles", "--category", "science"], services.environment())
        #expect(outcome.status == 0)
        #expect(outcome.errors.isEmpty)
        #expect(outcome.lines.count == 2)
        #expect(outcome.lines.last == "2026-01-31T08:00:00Z\tTide\tCrane \"saved\"\thttps://tide.example/crane")
        #expect(try services.received("category") == ["science"])
    }

    @Test func jsonHasNullsForWhatIsUnknown() async throws {
        let outcome = try await Program.run(["movies", "--json", "--limit", "1"], services.environment())
        let row = """
            {"title": "Movie 110", "year": null, "rating": null, "id": "110", "kind": "movie", \
            "link": "https://www.themoviedb.org/movie/110", "genres": []}
            """
        #expect(outcome.output == "[\n  \(row)\n]\n")
    }

    @Test(arguments: [["articles"], ["articles", "--json"]])
    func fetchedControlCharactersAreNeverPrinted(arguments: [String]) async throws {
        let output = try await Program.run(arguments, services.environment()).output
        let unwanted = ["\u{1B}", "\u{07}", "\u{9B}", "\u{202E}", "\\u"].filter { output.contains($0) }
        #expect(output.contains("Two lines"))
        #expect(unwanted.isEmpty)
    }

    @Test func aSearchReachesTheServiceAsItWasTyped() async throws {
        _ = try await Program.run(["articles", "--search", "fish & chips+ø"], services.environment())
        #expect(try services.received("q") == ["fish & chips+ø", "fish & chips+ø"])
    }

    @Test func sourcesAreNarrowedByName() async throws {
        let outcome = try await Program.run(["sources", "--search", "EB", "--json"], services.environment())
        #expect(try outcome.strings("id") == ["ebb"])
    }

    @Test func aLimitFetchesThePagesThatItNeeds() async throws {
        let outcome = try await Program.run(["movies", "--limit", "25"], services.environment())
        #expect(outcome.lines.count == 25)
        #expect(try services.received("page") == ["1", "2"])
    }

    @Test func aFlagWinsOverTheEnvironmentAndThatOverTheFile() async throws {
        let home = try TemporaryHome()
        let folder = home.folder.appending(path: ".config/newsreel")
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        let text = "\u{FEFF}NewsAPI_Key = \"\(PretendServices.key)\"\r\ncountry = IE\r\n"
        try #require(text.data(using: .utf16LittleEndian)).write(to: folder.appending(path: "config.ini"))

        var environment = services.environment(key: nil)
        #expect(try await Program.run(["sources"], environment, home: home).status == 0)
        environment["NEWSREEL_COUNTRY"] = "no"
        _ = try await Program.run(["sources"], environment, home: home)
        _ = try await Program.run(["sources", "--country", "fr"], environment, home: home)
        #expect(try services.received("country") == ["ie", "no", "fr"])
    }

    @Test(arguments: ["--demo", "--offline"])
    func noConnectionIsOpened(flag: String) async throws {
        _ = try await Program.run(["articles", flag], services.environment())
        #expect(services.server.connectionCount == 0)
    }

    @Test func whatWasFetchedIsThereOffline() async throws {
        let home = try TemporaryHome()
        let online = try await Program.run(["articles"], services.environment(), home: home)
        let offline = try await Program.run(["articles", "--offline"], services.environment(), home: home)
        #expect(!online.output.isEmpty)
        #expect(offline == online)
    }
}
