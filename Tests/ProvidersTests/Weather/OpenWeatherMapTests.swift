import Feeds
import Foundation
import Providers
import TestSupport
import Testing

@MainActor
struct OpenWeatherMapTests {
    /// Noon UTC, which is 21:00 in the place.
    private static let noon: Int = 1_768_478_400

    private let bench: ServiceBench

    init() throws {
        let present = """
            {"dt": \(Self.noon), "main": {"temp": 5}, "wind": {"speed": 10}, "weather": [{"id": 802}],
             "sys": {"country": "JP", "sunrise": 0, "sunset": \(Self.noon - 14_400)}}
            """
        let steps = (1...10).map { step in
            let falls = step <= 2 ? #", "rain": {"3h": 1}, "snow": {"3h": 2}"# : ""
            return #"{"dt": \#(Self.noon + step * 10_800), "main": {"temp": \#(step)}, "pop": 0.5\#(falls)}"#
        }
        let outlook = #"{"city": {"timezone": 32400}, "list": [\#(steps.joined(separator: ","))]}"#
        bench = try ServiceBench(.silence)
        bench.transport.reply = { .response($0.address.path.hasSuffix("weather") ? present : outlook) }
    }

    private func ask(_ freshness: Freshness = .recent) -> Emissions<Answer<Forecast>, ServiceError> {
        OpenWeatherMap(key: "secret-key", client: bench.client)
            .forecast(for: Place(name: "Nara", latitude: 34.7, longitude: 135.8), freshness: freshness).outcome
    }

    @Test func daysAreThePlacesOwnAndAShortLastOneIsLeftOut() throws {
        let days = try #require(ask().values.last).value.days
        #expect(days.map(\.start.iso8601) == ["2026-01-14T15:00:00Z", "2026-01-15T15:00:00Z"])
        #expect(days.map { [$0.low, $0.high, $0.precipitation, $0.chance] } == [[5, 5, 3, 50], [1, 8, 3, 50]])
        #expect([days[0].sunrise?.iso8601, days[0].sunset?.iso8601] == [nil, "2026-01-15T08:00:00Z"])
    }

    @Test func windAndRainAreConverted() throws {
        let forecast = try #require(ask().values.last).value
        let values = [forecast.current.windSpeed, forecast.precipitationRate(at: forecast.current.date)]
        #expect(values == [36, 1])
        #expect(bench.transport.requests.map { $0.address.query["units"] } == ["metric", "metric"])
    }

    @Test func aRefusalComesAfterTheStoredForecast() {
        _ = ask()
        bench.reply(.response(#"{"cod": 401, "message": "secret-key is no key"}"#, status: 401))
        let outcome = ask(.latest)
        #expect(outcome.values.map(\.value.current.sky) == [.partlyCloudy])
        #expect(outcome.failure == ServiceError(.refusedKey, service: .openWeatherMap, message: "[key] is no key"))
    }
}
