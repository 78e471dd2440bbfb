import Feeds
import Foundation
import Providers
import Testing

@testable import newsreel

struct SettingsTests {
    private static let locales: [(environment: [String: String], region: String)] = [
        ([:], "en us"),
        (["LANG": "C.UTF-8"], "en us"),
        (["LANG": "POSIX"], "en us"),
        (["LANG": "de"], "de us"),
        (["LANG": "de_AT.UTF-8@euro"], "de at"),
        (["LANG": "de_AT", "LC_ALL": "pt_BR"], "pt br"),
        (["LANG": "en_GB.UTF-8", "LC_ALL": ""], "en gb"),
    ]

    @Test(arguments: locales)
    func theRegionComesFromTheLocale(environment: [String: String], region: String) throws {
        let found = try settings(environment).region
        #expect("\(found.language) \(found.country)" == region)
    }

    @Test func theEnvironmentWinsOverTheFileAndTheFileOverTheLocale() throws {
        let settings = try settings(
            ["LANG": "de_AT", "NEWSAPI_KEY": " outer\n", "TMDB_API_KEY": ""],
            file: "newsapi_key = inner\ntmdb_api_key = kept\ncountry = ch")
        #expect(settings[.newsAPIKey] == "outer")
        #expect(settings[.tmdbKey] == "kept")
        #expect(settings.region == Region(country: "ch", language: "de"))
    }

    @Test(arguments: [("", true), ("1", false), ("0", false)])
    func noColorCountsWhateverItHolds(value: String, isOn: Bool) throws {
        #expect(try settings(["NO_COLOR": value], file: "colors = on").isOn(.colours) == isOn)
    }

    @Test func aMistakeInTheEnvironmentNamesItsVariable() {
        #expect(throws: Failure(["NEWSREEL_MOUSE takes on or off."])) { try settings(["NEWSREEL_MOUSE": "maybe"]) }
    }

    @Test func foldersFollowTheXDGRules() {
        let folders = Folders(environment: ["HOME": "/h", "XDG_CONFIG_HOME": "relative", "XDG_CACHE_HOME": "/c"])
        #expect(folders.settingsFile == "/h/.config/newsreel/config.ini")
        #expect(folders.cache.path == "/c/newsreel")
    }

    private func settings(_ environment: [String: String], file: String = "") throws -> Settings {
        try Settings(environment: environment, file: SettingsFile(text: file, path: "config.ini"))
    }
}
