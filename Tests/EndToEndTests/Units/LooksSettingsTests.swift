import Providers
import TUI
import Testing
import ViewModels

@testable import newsreel

struct LooksSettingsTests {
    private static let colours: String = "a name such as cyan or bright-green, a number from 0 to 255, or #rrggbb"
    private static let mistakes: [(text: String, message: String)] = [
        (
            "theme = drakula",
            "line 1: theme takes terminal, dracula, nord, gruvbox-dark, gruvbox-light, solarized-dark or solarized-light. "
                + "Did you mean dracula?"
        ),
        ("[theme]\ndim = gren", "line 2: dim takes \(colours). Did you mean green?"),
        ("[theme]\nlink = #fff", "line 2: link takes \(colours)."),
        ("[theme]\nlink = 256", "line 2: link takes \(colours)."),
        ("[theme]\nselecton = red", "line 2: There is no such colour or setting. Did you mean selection?"),
        ("[theme]\ndim = 1\ndim = 2", "line 3: dim has another value on line 2. Keep one of them."),
        ("dim = red", "line 1: dim is a colour. To set it, put it under [theme]."),
        ("rows = wide", "line 1: rows takes auto, compact or roomy."),
        (
            "sections = top, sprots",
            "line 1: sections takes any of following, top, business, entertainment, health, science, sports, technology or "
                + "saved, between spaces or commas. Did you mean sports?"
        ),
    ]

    @Test(arguments: mistakes)
    func namesAMistake(text: String, message: String) {
        #expect(throws: Failure(["The settings in config.ini need mending.", message])) { try settings(text) }
    }

    @Test func rolesChangeTheNamedTheme() throws {
        let theme = try settings("theme = Nord\n[Theme]\nSelection Text = #102030 # mine\ndim = 8\nlink = auto").theme
        #expect(theme.name == "nord" && theme.overrides == [.selectionText: .exact(0x102030), .dim: .indexed(8)])
    }

    @Test func aReleasedSettingKeepsItsMeaningUnderTheme() throws {
        let settings = try settings("[theme]\naccent = #ff8700\ncolor = off\nmouse = off")
        #expect(settings.theme.overrides == [.accent: .indexed(208)])
        #expect(!settings.isOn(.colours) && !settings.isOn(.mouse))
        #expect(ThemeColours.roles.allSatisfy { Setting.named($0.name) == nil })
    }

    @Test func theListsAndTheFirstTabCanBeChosen() throws {
        let chosen = try settings("rows = roomy\nsections = Saved, top following top\nstart_tab = hn")
        #expect(chosen.news.rows == .roomy && chosen.startTab == .hackerNews)
        #expect(chosen.news.sections == [.saved, .category(.general), .following])

        let usual = try settings("rows = auto")
        #expect(usual.news.rows == nil && usual.news.sections == nil && usual.startTab == .news)
    }

    @Test(arguments: [("", false), ("group_following = no", false), ("group_following = yes", true)])
    func followingIsGroupedOnlyIfThatIsAskedFor(text: String, isGrouped: Bool) throws {
        #expect(try settings(text).news.groupsFollowing == isGrouped)
    }

    private func settings(_ text: String) throws -> Settings {
        try Settings(environment: [:], file: SettingsFile(text: text, path: "config.ini"))
    }
}
