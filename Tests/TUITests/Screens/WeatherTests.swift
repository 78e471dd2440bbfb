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
        let user = User(width: width, height: height)
        user.showWeather()
        try expectSnapshot(user.screen, named: "weather-\(width)x\(height)")
    }

    @Test func theFirstPlaceSavesItselfAndOthersFollowInOrder() {
        let user = User(transport: network.connect)
        user.showWeather()
        #expect(user.sees("Where are you?"))
        user.choose("Santa")
        user.choose("Port")
        #expect(user.sees("[Port Lantern] Santa Brisa") && user.sees("s save"))
        user.type("s")
        user.choose("Port Lantern, outer")
        user.type("s")
        #expect(user.sees("Santa Brisa  Port Lantern, Westmarch [Port Lantern, Outer Keys]"))
        user.press("s", .right)
        #expect(user.sees("[Santa Brisa] Port Lantern ›"))
    }

    @Test func anUnknownPlaceSaysSo() {
        let user = User()
        user.showWeather()
        user.type("/Nowhere")
        user.wait()
        #expect(user.sees("No places match “Nowhere”."))
        user.press(.escape, .escape)
        #expect(user.sees("Next 24 hours"))
    }

    @Test func unitsSwitchWithNoRequestAndAreRemembered() throws {
        let folder = try TemporaryFolder()
        let file = folder.url.appending(path: "library.sqlite")
        let user = User(libraryFile: file, transport: network.connect)
        user.showWeather()
        user.choose("Santa")
        #expect(user.sees("mph"))
        user.type("U")
        #expect(user.sees("km/h") && forecastCount == 1)

        let next = User(libraryFile: file, transport: network.connect)
        #expect(!next.sees("Santa Brisa") && forecastCount == 1)
        next.wait()
        #expect(next.sees("Santa Brisa"))
        next.showWeather()
        #expect(next.sees("km/h") && forecastCount == 2)
    }

    @Test func withNoPlaceSavedOtherTabsAskNothingAboutWeather() {
        User(transport: network.connect).wait(.seconds(3600))
        #expect(!network.requests.contains { $0.host.contains("meteo") })
    }

    @Test func pollingBacksOffAndRecovers() {
        let user = User(transport: network.connect)
        user.showWeather()
        user.choose("Santa")
        var counts: [Int] = []
        func pass(halfHours: Int) {
            for _ in 0..<halfHours {
                user.wait(.seconds(1800))
                counts.append(forecastCount)
            }
        }
        pass(halfHours: 1)
        network.answers["api.open-meteo.com"] = (503, "")
        pass(halfHours: 6)
        user.wait(.seconds(60))
        #expect(user.sees("Open-Meteo has a fault on its side. Fetched 3 hours ago.") && user.sees("Next 24 hours"))
        network.answers = [:]
        pass(halfHours: 2)
        #expect(counts == [2, 3, 3, 4, 4, 4, 4, 5, 6])
        #expect(user.sees("Updated just now"))
    }

    @Test func withNoNetworkAndNoPlaceTheSampleStandsIn() {
        network.isDown = true
        let user = User(transport: network.connect)
        user.showWeather()
        #expect(user.sees("SAMPLE") && user.sees("[Port Lantern]"))
        network.isDown = false
        user.type("r")
        #expect(!user.sees("SAMPLE") && user.sees("Where are you?"))
    }

    @Test func aRefusedKeyOffersOpenMeteo() {
        network.answers["api.openweathermap.org"] = (401, #"{"cod": 401, "message": "Invalid API key."}"#)
        let user = User(keys: [.openWeatherMap: "refused"], transport: network.connect)
        user.showWeather()
        user.choose("Santa")
        #expect(user.sees("OpenWeatherMap refused the key."))
        user.type("f")
        #expect(user.sees("Next 24 hours") && user.sees("open-meteo.com") && forecastCount == 1)
    }

    @Test func whatIsMissingIsNeverDrawnAsZero() {
        let body = """
            {"utc_offset_seconds": 0, "current": {"time": "2026-03-15T08:00", "temperature_2m": null},
             "hourly": {"time": ["2026-03-15T08:00", "2026-03-15T09:00"], "precipitation": [null, null]},
             "daily": {"time": ["2026-03-15"], "temperature_2m_max": [10], "temperature_2m_min": [null]}}
            """
        network.answers["api.open-meteo.com"] = (200, body)
        let user = User(transport: network.connect)
        user.showWeather()
        user.choose("Santa")
        #expect(user.sees("50°") && user.sees("Humidity  –"))
        #expect(["32°", "Dry", "dry", "_", "━", "0%"].filter(user.sees) == [])
    }

    @Test(arguments: [(5, "(5h ago)"), (26, "(1d ago)")])
    func anOldForecastStaysInViewAndSaysWhenItIsFrom(hours: Int, age: String) {
        let user = User(width: 140, transport: network.connect)
        user.showWeather()
        user.choose("Santa")
        network.isDown = true
        user.wait(.seconds(hours * 3600 + 60))
        #expect([age, "at Sun 04:00", "24 hours", "━", "Fetched"].filter { !user.sees($0) } == [])
    }

    @Test func anyWindowWillDo() {
        let user = User()
        user.showWeather()
        for (width, height) in [(1, 1), (2, 9), (9, 12), (30, 5), (74, 31), (300, 90)] {
            user.resize(width: width, height: height)
        }
        #expect(user.sees("Next 24 hours"))
    }
}

extension User {
    fileprivate func showWeather() {
        type(String(Tab.weather.number))
        wait()
    }

    fileprivate func choose(_ place: String) {
        type("/" + place)
        wait()
        press(.enter)
        wait()
    }
}
