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
        user.waitLong(.seconds(hours * 3600 - 120))
        // The last minutes pass with no resizing, so the screen has to grow old by itself.
        user.wait(.seconds(180))
        #expect([age, "at Sun 04:00", "24 hours", "━", "Fetched"].filter { !user.sees($0) } == [])
    }

    @Test(arguments: [(80, 24), (120, 36), (200, 55), (50, 24)])
    func aDayLooksAsRecorded(width: Int, height: Int) throws {
        let user = User(width: width, height: height)
        user.showWeather()
        user.press(.enter)
        try expectSnapshot(user.screen, named: "weather-day-\(width)x\(height)")
    }

    @Test func aDayOpensByKeysAndItsNeighboursKeepTheHour() {
        let user = User(width: 80, height: 24, transport: network.connect)
        user.showWeather()
        user.choose("Santa")
        user.press(.down, .down, .enter)
        #expect(user.sees("Monday 16 March") && user.sees("▌09:00"))
        user.press("G", .right)
        #expect(user.sees("Tuesday 17 March") && user.sees("▌23:00"))
        user.press(.left, .left, .left, "U")
        #expect(user.sees("[Today]") && user.sees("km/h") && forecastCount == 1)
        user.press(.right, .escape)
        #expect(user.sees("Next 24 hours") && user.sees("▌Mon"))
        user.press(.enter, "q")
        #expect(user.sees("Next 24 hours") && !user.hasQuit)
    }

    @Test(arguments: [(50, 24), (80, 24), (200, 55)])
    func aDayOpensByTheMouse(width: Int, height: Int) {
        let user = User(width: width, height: height)
        user.showWeather()
        user.click("Wed")
        #expect(user.sees("Wednesday 18 March"))
        user.click("Fri")
        user.scroll(by: 1, over: "Temp")
        #expect(user.sees("Friday 20 March") && user.sees("▌10:00"))
        user.click("Santa")
        #expect(user.sees("24 hours"))
    }

    @Test func theArrowsStillScrollAPageThatDoesNotFit() {
        let user = User(width: 50, height: 24)
        user.showWeather()
        for _ in 1...20 { user.press(.down) }
        #expect(user.sees("12:00") && !user.sees("feels"))
        for _ in 1...20 { user.press(.up) }
        #expect(user.sees("feels") && user.sees("▌Today"))
    }

    @Test func anOpenDayStaysOpenPastMidnight() {
        let user = User(transport: network.connect)
        user.showWeather()
        user.choose("Santa")
        user.press(.enter, .right)
        user.waitLong(.seconds(24 * 3600))
        #expect(user.sees("Monday 16 March") && user.sees("[Today]"))
    }

    @Test func aDaysMissingValuesCostOnlyThemselves() {
        let body = """
            {"utc_offset_seconds": 0, "current": {"time": "2026-03-15T08:00"},
             "hourly": {"time": ["2026-03-15T08:00", "2026-03-15T09:00"], "temperature_2m": [null, 10],
                        "wind_speed_10m": [16.1, -1], "wind_direction_10m": [999], "uv_index": "none"},
             "daily": {"time": ["2026-03-15", "2026-03-16"]}}
            """
        network.answers["api.open-meteo.com"] = (200, body)
        let user = User(transport: network.connect)
        user.showWeather()
        user.choose("Santa")
        user.press(.enter)
        #expect(["50°", "10 mph", "–"].filter { !user.sees($0) } == [])
        #expect(["UV", "Rain", "Gusts", "32°", "calm"].filter(user.sees) == [])
        user.press(.right, .down)
        #expect(user.sees("no hours for this day"))
    }

    @Test func openWeatherMapsDayHasStepsOfThreeHoursAndNoUV() {
        let steps = (1...16).map { step in
            #"{"dt": \#(1_773_554_400 + step * 10_800), "main": {"temp": 10}, "wind": {"speed": 5, "deg": 90, "gust": 9}}"#
        }
        network.pages["/data/2.5/weather"] = #"{"dt": 1773561600, "main": {"temp": 9}, "wind": {"speed": 0}}"#
        network.pages["/data/2.5/forecast"] = #"{"city": {"timezone": 0}, "list": [\#(steps.joined(separator: ","))]}"#
        let user = User(keys: [.openWeatherMap: "good"], transport: network.connect)
        user.showWeather()
        user.choose("Santa")
        user.press(.enter)
        #expect(user.sees("08:00 now") && user.sees("calm"))
        user.press(.right)
        #expect(["Every 3 hours", "← 11 mph E", "Gusts 20 mph", "3 of 8"].filter { !user.sees($0) } == [])
        #expect(!user.sees("UV"))
    }

    @Test func anyWindowWillDo() {
        let user = User()
        user.showWeather()
        for (width, height) in [(1, 1), (2, 9), (9, 12), (30, 5), (74, 31), (300, 90)] {
            user.resize(width: width, height: height)
            user.press(.down, .enter, .pageDown, .right, .escape)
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
