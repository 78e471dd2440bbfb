import Feeds
import Foundation
import Providers
import TestSupport
import Testing

@MainActor
struct OpenMeteoTests {
    private static let body: String = """
        {"utc_offset_seconds": 19800,
         "current": {"time": "2026-01-15T17:30", "temperature_2m": 0, "weather_code": 61, "wind_speed_10m": 1e300},
         "hourly": {"time": ["2026-01-15T17:00", "2026-01-15T18:00", "2026-01-15T19:00", "2026-01-15T20:00"],
                    "temperature_2m": [10, 14, 14, null], "precipitation": [0, 1.5, null],
                    "wind_speed_10m": [5, 20, null, 9], "wind_direction_10m": [0, 270], "wind_gusts_10m": [41, 30],
                    "uv_index": [2.5, -1]},
         "daily": {"time": ["2026-01-15"], "temperature_2m_max": [14], "temperature_2m_min": [null],
                   "sunrise": ["2026-01-15T06:40"], "weather_code": [1234]}}
        """
    private static let places: String = """
        {"results": [{"name": "Ely", "latitude": 52.4, "longitude": 0.26, "admin1": "England", "country": "UK"},
                     {"name": "Ely", "latitude": 39.2, "longitude": -114.9, "admin1": "Nevada"},
                     {"name": "Ely", "latitude": 400, "longitude": 0}, {"name": 7}]}
        """

    private func forecast() throws -> Forecast {
        let bench = try ServiceBench(.response(Self.body))
        let place = Place(name: "Pune", latitude: 18.5, longitude: 73.9)
        let outcome = OpenMeteo(client: bench.client).forecast(for: place, freshness: .recent).outcome
        return try #require(outcome.values.last).value
    }

    @Test func localTimesBecomeInstants() throws {
        let forecast = try forecast()
        let dates = [forecast.current.date, forecast.days[0].start, forecast.days[0].sunrise].map { $0?.iso8601 }
        #expect(dates == ["2026-01-15T12:00:00Z", "2026-01-14T18:30:00Z", "2026-01-15T01:10:00Z"])
    }

    @Test func whatIsMissingOrImpossibleIsNotZero() throws {
        let forecast = try forecast()
        let (now, day) = (forecast.current, forecast.days[0])
        #expect([now.temperature, now.feelsLike, now.windSpeed, day.low, day.high] == [0, nil, nil, nil, 14])
        #expect(forecast.steps.map(\.precipitation) == [0, 1.5, nil, nil])
        #expect([now.sky, day.sky] == [.lightRain, nil])
    }

    @Test func aDaysHoursHaveTheRainThatFollowsThem() throws {
        let forecast = try forecast()
        let (day, hours) = (forecast.days[0], forecast.timetable(of: forecast.days[0]))
        #expect(hours.map(\.precipitation) == [1.5, nil, nil, nil] && hours.map(\.uvIndex) == [2.5, nil, nil, nil])
        let wind = forecast.strongestWind(on: day)
        #expect([wind.speed, wind.bearing, wind.gusts, forecast.highestUVIndex(on: day)] == [20, 270, 41, 2.5])
    }

    @Test func theCurveKeepsWithinItsStepsAndStopsAtAGap() throws {
        let forecast = try forecast()
        let moments = [-0.5, 0, 0.5, 1.5, 2.5, 3.5].map { forecast.steps[0].date + $0 * 3600 }
        #expect(moments.map { forecast.temperature(at: $0)?.rounded(.down) } == [nil, 10, 12, 14, nil, nil])
        #expect(moments.map(forecast.precipitationRate) == [0, 1.5, 1.5, nil, nil, nil])
    }

    @Test(arguments: [
        ("Ely", "Ely", ["England", "Nevada"]), ("Ely, nev", "Ely", ["Nevada"]),
        (" Ely, ", "Ely", ["England", "Nevada"]),
        ("Ely,uk", "Ely, GB", ["England", "Nevada"]), ("a&count=1", "a&count=1", ["England", "Nevada"]),
    ])
    func aQualifierIsMatchedHereUnlessItIsACode(typed: String, asked: String, regions: [String]) throws {
        let bench = try ServiceBench(.response(Self.places))
        #expect(search(typed, on: bench).values.last?.value.compactMap(\.region) == regions)
        #expect(bench.transport.requests.map { $0.address.query["name"] } == [asked])
    }

    @Test func noResultsIsNoMatchAndAFaultIsQuoted() throws {
        #expect(try search("Nowhere", on: ServiceBench(.response("{}"))).values.map(\.value) == [[]])
        let refusing = try ServiceBench(.response(#"{"error": true, "reason": "Bad name"}"#, status: 400))
        #expect(search("Ely", on: refusing).failure?.message == "Bad name")
    }

    @Test func aStoredPlaceKeepsItsForm() throws {
        let stored = #"{"country":"C","district":"D","latitude":1.5,"longitude":-2,"name":"N","region":"R"}"#
        let place = Place(name: "N", district: "D", region: "R", country: "C", latitude: 1.5, longitude: -2)
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        #expect(try String(decoding: encoder.encode(place), as: UTF8.self) == stored)
        #expect(try JSONDecoder().decode(Place.self, from: Data(stored.utf8)) == place)
        #expect(place.id == "1.5,-2.0")
    }

    private func search(_ text: String, on bench: ServiceBench) -> Emissions<Answer<[Place]>, ServiceError> {
        Geocoder(region: Region(country: "gb", language: "en"), client: bench.client)
            .places(matching: text, freshness: .recent).outcome
    }
}
