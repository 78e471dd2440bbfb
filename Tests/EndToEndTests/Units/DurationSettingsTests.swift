import Testing
import ViewModels

@testable import newsreel

struct DurationSettingsTests {
    @Test func intervalsAreReadAsPeopleTypeThem() {
        let cases: [String: String?] = [
            "45": "45", " 45 Min ": "45", "2h": "120", "1 day": "1440", "OFF": "off", "0": "off",
            "4": nil, "30s": nil, "1.5h": nil, "-5": nil, "1 month": nil, "8d": nil, "99999999999999999999": nil,
        ]
        for (typed, accepted) in cases {
            #expect(ValueKind.minutes(least: 5).accept(typed) == accepted, "\(typed)")
        }
    }

    @Test func eachReachesItsOwnField() throws {
        let file = try SettingsFile(
            text: "feed_interval = off\nhn_interval = 2\nretention = 2 weeks", path: "config.ini")
        let settings = try Settings(environment: [:], file: file)
        #expect(settings.intervals.feeds == nil)
        #expect(settings.intervals.stories == .seconds(120))
        #expect(settings.intervals.weather == PollingIntervals().weather)
        #expect(settings.retention == .seconds(14 * 86_400))
    }
}
