import Providers
import TUI
import ViewModels

/// One row of the table of settings.
struct Setting: Hashable, Sendable {
    /// The setting's name in the settings file.
    var name: String
    /// Other names that people reach for.
    var aliases: [String] = []
    var kind: ValueKind
    var summary: String
    /// The environment variable that overrides the file.
    var variable: String
    /// Whether the variable switches the setting off by being there, whatever it holds.
    var variableMeansOff: Bool = false
    /// What holds when it is not set, unless that depends on the machine.
    var defaultValue: String?

    var isSecret: Bool { kind == .apiKey }
    var variableSummary: String { variableMeansOff ? "Switches \(name) off" : summary }
}

extension Setting {
    static let all: [Setting] = [
        .newsAPIKey, .tmdbKey, .openWeatherKey, .unsplashKey, .pixabayKey, .country, .language, .units, .streaming,
        .feedInterval,
        .storyInterval, .weatherInterval, .retention, .browser, .textBrowser, .player, .mouse, .colours, .theme,
        .accent, .pictures, .thumbnails, .startTab, .rows, .sections, .groupFollowing, .userAgent, .contact,
    ]

    static let newsAPIKey: Setting = Setting(
        name: "newsapi_key", aliases: ["newsapi", "newsapi_api_key"], kind: .apiKey,
        summary: "Your NewsAPI key, for news and sources", variable: "NEWSAPI_KEY")
    static let tmdbKey: Setting = Setting(
        name: "tmdb_api_key", aliases: ["tmdb", "tmdb_key"], kind: .apiKey,
        summary: "Your TMDb API key or read access token, for movies", variable: "TMDB_API_KEY")
    static let openWeatherKey: Setting = Setting(
        name: "openweather_api_key", aliases: ["openweather", "openweather_key", "openweathermap_api_key"],
        kind: .apiKey,
        summary: "Your OpenWeatherMap key, for weather", variable: "OPENWEATHER_API_KEY")
    static let unsplashKey: Setting = Setting(
        name: "unsplash_access_key", aliases: ["unsplash", "unsplash_key", "unsplash_api_key"], kind: .apiKey,
        summary: "Your Unsplash access key, for photos and the game", variable: "UNSPLASH_ACCESS_KEY")
    static let pixabayKey: Setting = Setting(
        name: "pixabay_api_key", aliases: ["pixabay", "pixabay_key"], kind: .apiKey,
        summary: "Your Pixabay key, for photos", variable: "PIXABAY_API_KEY")
    static let country: Setting = Setting(
        name: "country", kind: .country,
        summary: "A two-letter code, if not the locale's country", variable: "NEWSREEL_COUNTRY")
    static let language: Setting = Setting(
        name: "language", kind: .language,
        summary: "A two-letter code, if not the locale's language", variable: "NEWSREEL_LANGUAGE")
    static let units: Setting = Setting(
        name: "units", kind: .oneOf(Units.allCases.map(\.rawValue)),
        summary: "metric or imperial, if not the country's usual units", variable: "NEWSREEL_UNITS")
    static let streaming: Setting = Setting(
        name: "streaming", aliases: ["streaming_services"], kind: .line,
        summary: "Your streaming services, between commas, for on:mine", variable: "NEWSREEL_STREAMING")
    static let browser: Setting = Setting(
        name: "browser", kind: .text,
        summary: "The command that opens a link", variable: "BROWSER")
    static let textBrowser: Setting = Setting(
        name: "text_browser", aliases: ["terminal_browser"], kind: .oneOf(["auto", "on", "off"]),
        summary: "Whether the browser needs the terminal: auto, on or off", variable: "NEWSREEL_TEXT_BROWSER",
        defaultValue: "auto")
    static let player: Setting = Setting(
        name: "player", kind: .text,
        summary: "The command that plays audio and video, if not mpv", variable: "NEWSREEL_PLAYER")
    static let mouse: Setting = Setting(
        name: "mouse", kind: .toggle,
        summary: "Whether the application takes the mouse: on or off", variable: "NEWSREEL_MOUSE", defaultValue: "on")
    static let colours: Setting = Setting(
        name: "colours", aliases: ["colors", "colour", "color"], kind: .toggle,
        summary: "Whether to use colour: on or off", variable: "NO_COLOR", variableMeansOff: true, defaultValue: "on")
    static let theme: Setting = Setting(
        name: "theme", kind: .oneOf(Theme.all.map(\.name)),
        summary: "The colours: terminal, or a theme such as nord", variable: "NEWSREEL_THEME",
        defaultValue: Theme.terminal.name)
    static let accent: Setting = Setting(
        name: "accent", aliases: ["accent_colour", "accent_color"], kind: .colour,
        summary: "The accent, if not the theme's: a name such as cyan, or 0 to 255", variable: "NEWSREEL_ACCENT")
    static let pictures: Setting = Setting(
        name: "pictures", aliases: ["images", "graphics"], kind: .oneOf(PictureMode.allCases.map(\.rawValue)),
        summary: "How to draw: auto, off, cells, sixel, kitty or iterm2", variable: "NEWSREEL_PICTURES",
        defaultValue: "auto")
    static let thumbnails: Setting = Setting(
        name: "thumbnails", kind: .oneOf(ThumbnailMode.allCases.map(\.rawValue)),
        summary: "Pictures in list rows: auto, on or off", variable: "NEWSREEL_THUMBNAILS", defaultValue: "auto")
    static let startTab: Setting = Setting(
        name: "start_tab", kind: .oneOf(Tab.allCases.map(\.rawValue)),
        summary: "The tab to open on, unless --tab names one", variable: "NEWSREEL_START_TAB",
        defaultValue: Tab.news.rawValue)
    static let rows: Setting = Setting(
        name: "rows", kind: .oneOf(["auto", RowStyle.compact.rawValue, RowStyle.roomy.rawValue]),
        summary: "The rows of a list of articles: auto, compact or roomy", variable: "NEWSREEL_ROWS",
        defaultValue: "auto")
    static let sections: Setting = Setting(
        name: "sections", kind: .someOf(NewsPreferences.Section.all.map(\.name)),
        summary: "The News sections in order, such as: following top saved", variable: "NEWSREEL_SECTIONS")
    static let groupFollowing: Setting = Setting(
        name: "group_following", kind: .toggle,
        summary: "Whether Following shows one row for each event: on or off", variable: "NEWSREEL_GROUP_FOLLOWING",
        defaultValue: "off")
    static let userAgent: Setting = Setting(
        name: "user_agent", kind: .line,
        summary: "The name that servers are given, if not newsreel and its version", variable: "NEWSREEL_USER_AGENT")
    static let contact: Setting = Setting(
        name: "contact", kind: .line,
        summary: "Your mail or web address, for Wikimedia Commons alone", variable: "NEWSREEL_CONTACT")

    static let feedInterval: Setting = Setting(
        name: "feed_interval", aliases: ["refresh_interval", "reload_time"], kind: .minutes(least: 5),
        summary: "Minutes between refreshes of feeds and watches, or off", variable: "NEWSREEL_FEED_INTERVAL",
        defaultValue: "30")
    static let storyInterval: Setting = Setting(
        name: "hn_interval", kind: .minutes(least: 1),
        summary: "Minutes between refreshes of the Hacker News list in view, or off", variable: "NEWSREEL_HN_INTERVAL",
        defaultValue: "5")
    static let weatherInterval: Setting = Setting(
        name: "weather_interval", kind: .minutes(least: 10),
        summary: "Minutes between refreshes of the weather, or off", variable: "NEWSREEL_WEATHER_INTERVAL",
        defaultValue: "30")
    static let retention: Setting = Setting(
        name: "retention", aliases: ["keep_days", "retention_days"], kind: .days,
        summary: "Days to keep an unsaved article that its feed has dropped", variable: "NEWSREEL_RETENTION",
        defaultValue: "90")

    /// Letter case and the marks between words make no difference.
    static func named(_ typed: String) -> Setting? {
        let wanted = typed.bareName
        return all.first { $0.spellings.contains(wanted) }
    }

    static func nearest(to typed: String) -> Setting? {
        Suggestion.nearest(to: typed.bareName, among: all.flatMap(\.spellings)).flatMap(named)
    }

    private var spellings: [String] { ([name] + aliases).map(\.bareName) }
}
