import Feeds
import Foundation
import Providers
import TestSupport
import Testing
import ViewModels

@testable import TUI

@MainActor
struct WeatherTests {
    private let network: FaultyNetwork = FaultyNetwork()

    private var forecastCount: Int { network.requests.count { $0.path == "/v1/forecast" } }

    @Test(arguments: [(80, 24), (120, 36), (50, 24)])
    func theSampleLooksAsRecorded(width: Int, height: Int) throws {
        let reader = Reader(width: width, height: height)
        reader.showWeather()
        try expectSnapshot(reader.screen, named: "weather-\(width)x\(height)")
    }

    @Test func theFirstPlaceSavesItselfAndOthersFollowInOrder() {
        let reader = Reader(transport: network.connect)
        reader.showWeather()
        #expect(reader.sees("Where are you?"))
        reader.choose("Santa")
        reader.choose("Port")
        #expect(reader.sees("[Port Lantern] Santa Brisa") && reader.sees("s save"))
        reader.type("s")
        reader.choose("Port Lantern, outer")
        reader.type("s")
        #expect(reader.sees("Santa Brisa  Port Lantern, Westmarch [Port Lantern, Outer Keys]"))
        reader.press("s", .right)
        #expect(reader.sees("[Santa Brisa] Port Lantern ›"))
    }

    @Test func anUnknownPlaceSaysSo() {
        let reader = Reader()
        reader.showWeather()
        reader.type("/Nowhere")
        reader.wait()
        #expect(reader.sees("No places match “Nowhere”."))
        reader.press(.escape, .escape)
        #expect(reader.sees("Next 24 hours"))
    }

    @Test func unitsSwitchWithNoRequestAndAreRemembered() throws {
        let folder = try TemporaryFolder()
        let file = folder.url.appending(path: "library.sqlite")
        let reader = Reader(libraryFile: file, transport: network.connect)
        reader.showWeather()
        reader.choose("Santa")
        #expect(reader.sees("mph"))
        reader.type("U")
        #expect(reader.sees("km/h") && forecastCount == 1)

        let next = Reader(libraryFile: file, transport: network.connect)
        #expect(!next.sees("Santa Brisa") && forecastCount == 1)
        next.wait()
        #expect(next.sees("Santa Brisa"))
        next.showWeather()
        #expect(next.sees("km/h") && forecastCount == 2)
    }

    @Test func withNoPlaceSavedOtherTabsAskNothingAboutWeather() {
        Reader(transport: network.connect).wait(.seconds(3600))
        #expect(!network.requests.contains { $0.host.contains("meteo") })
    }

    @Test func pollingBacksOffAndRecovers() {
        let reader = Reader(transport: network.connect)
        reader.showWeather()
        reader.choose("Santa")
        var counts: [Int] = []
        func pass(halfHours: Int) {
            for _ in 0..<halfHours {
                reader.wait(.seconds(1800))
                counts.append(forecastCount)
            }
        }
        pass(halfHours: 1)
        network.answers["api.open-meteo.com"] = (503, "")
        pass(halfHours: 6)
        reader.wait(.seconds(60))
        #expect(reader.sees("Open-Meteo has a fault on its side. Fetched 3 hours ago.") && reader.sees("Next 24 hours"))
        network.answers = [:]
        pass(halfHours: 2)
        #expect(counts == [2, 3, 3, 4, 4, 4, 4, 5, 6])
        #expect(reader.sees("Updated just now"))
    }

    @Test func withNoNetworkAndNoPlaceTheSampleStandsIn() {
        network.isDown = true
        let reader = Reader(transport: network.connect)
        reader.showWeather()
        #expect(reader.sees("SAMPLE") && reader.sees("[Port Lantern]"))
        network.isDown = false
        reader.type("r")
        #expect(!reader.sees("SAMPLE") && reader.sees("Where are you?"))
    }

    @Test func aRefusedKeyOffersOpenMeteo() {
        network.answers["api.openweathermap.org"] = (401, #"{"cod": 401, "message": "Invalid API key."}"#)
        let reader = Reader(keys: [.openWeatherMap: "refused"], transport: network.connect)
        reader.showWeather()
        reader.choose("Santa")
        #expect(reader.sees("OpenWeatherMap refused the key."))
        reader.type("f")
        #expect(reader.sees("Next 24 hours") && reader.sees("open-meteo.com") && forecastCount == 1)
    }

    @Test func whatIsMissingIsNeverDrawnAsZero() {
        let body = """
            {"utc_offset_seconds": 0, "current": {"time": "2026-03-15T08:00", "temperature_2m": null},
             "hourly": {"time": ["2026-03-15T08:00", "2026-03-15T09:00"], "precipitation": [null, null]},
             "daily": {"time": ["2026-03-15"], "temperature_2m_max": [10], "temperature_2m_min": [null]}}
            """
        network.answers["api.open-meteo.com"] = (200, body)
        let reader = Reader(transport: network.connect)
        reader.showWeather()
        reader.choose("Santa")
        #expect(reader.sees("50°") && reader.sees("Humidity  –"))
        #expect(["32°", "Dry", "dry", "_", "━", "0%"].filter(reader.sees) == [])
    }

    @Test(arguments: [(5, "(5h ago)"), (26, "(1d ago)")])
    func anOldForecastStaysInViewAndSaysWhenItIsFrom(hours: Int, age: String) {
        let reader = Reader(transport: network.connect)
        reader.showWeather()
        reader.choose("Santa")
        network.isDown = true
        reader.wait(.seconds(hours * 3600 + 60))
        #expect([age, "at Sun 04:00", "24 hours", "━", "Fetched"].filter { !reader.sees($0) } == [])
    }

    @Test func anyWindowWillDo() {
        let reader = Reader()
        reader.showWeather()
        for (width, height) in [(1, 1), (2, 9), (9, 12), (30, 5), (74, 31), (300, 90)] {
            reader.resize(width: width, height: height)
        }
        #expect(reader.sees("Next 24 hours"))
    }
}

extension Reader {
    fileprivate func showWeather() {
        type(String(Tab.allCases.prefix { $0 != .weather }.count + 1))
        wait()
    }

    fileprivate func choose(_ place: String) {
        type("/" + place)
        wait()
        press(.enter)
        wait()
    }
}
