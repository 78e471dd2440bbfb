import Feeds
import Providers
import TUI
import ViewModels

/// The settings in force: the environment's, then pasted API keys, then the file's, then what the locale implies.
struct Settings {
    enum Origin {
        case environment, pasted, file
    }

    let region: Region
    let namesInFile: Set<String>
    let keymap: Keymap
    let definitions: Definitions
    private let colours: [Color: Ink]
    private let values: [Setting: String]
    private var origins: [Setting: Origin]

    init(environment: [String: String], file: SettingsFile, pastedAPIKeys: [Setting: String] = [:]) throws(Failure) {
        var values = file.values.merging(pastedAPIKeys) { $1 }
        origins = file.values.mapValues { _ in Origin.file }.merging(pastedAPIKeys.mapValues { _ in .pasted }) { $1 }
        keymap = file.keymap
        definitions = file.definitions
        namesInFile = file.names
        colours = file.colours.inks
        for setting in Setting.all {
            guard let typed = environment[setting.variable], !typed.trimmed.isEmpty else { continue }
            guard let value = setting.variableMeansOff ? "off" : setting.kind.accept(typed) else {
                throw Failure([setting.kind.complaint(about: typed, for: setting.variable)])
            }
            values[setting] = value
            origins[setting] = .environment
        }
        let locale = Region(environment: environment)
        region = Region(country: values[.country] ?? locale.country, language: values[.language] ?? locale.language)
        self.values = values
    }

    /// Keeps as much as it can when the settings have a mistake in them, which is the environment's valid ones.
    init(salvaging environment: [String: String]) throws(Failure) {
        let mistaken = Setting.all.filter {
            $0.kind.accept(environment[$0.variable] ?? "") == nil && !$0.variableMeansOff
        }
        let valid = environment.filter { name, _ in !mistaken.contains { $0.variable == name } }
        try self.init(environment: valid, file: SettingsFile())
    }

    var units: Units? { values[.units].flatMap(Units.init(rawValue:)) }

    var streamers: [String] { values[.streaming]?.pieces(between: ",").compactMap(\.plainLine) ?? [] }

    var startTab: Tab { values[.startTab].flatMap(Tab.init(rawValue:)) ?? .news }

    var theme: Theme {
        var theme = values[.theme].flatMap(Theme.named) ?? .terminal
        theme.overrides = colours
        theme.overrides[.accent] = values[.accent].flatMap(ColourNames.index).map(Ink.indexed)
        return theme
    }

    var news: NewsPreferences {
        let sections = values[.sections]?.split(separator: " ").compactMap { name in
            NewsPreferences.Section.all.first { $0.name == name }
        }
        var preferences = NewsPreferences(rows: values[.rows].flatMap(RowStyle.init(rawValue:)), sections: sections)
        preferences.groupsFollowing = isOn(.groupFollowing)
        return preferences
    }

    var intervals: PollingIntervals {
        var intervals = PollingIntervals()
        let fields: [Setting: WritableKeyPath<PollingIntervals, Duration?>] = [
            .feedInterval: \.feeds, .storyInterval: \.stories, .weatherInterval: \.weather,
        ]
        for (setting, field) in fields {
            guard let value = self[setting] else { continue }
            intervals[keyPath: field] = Int(value).map { .seconds(60 * $0) }
        }
        return intervals
    }

    var retention: Duration? {
        self[.retention].flatMap { Int($0) }.map { .seconds(86_400 * $0) }
    }

    subscript(setting: Setting) -> String? { values[setting] }

    func origin(of setting: Setting) -> Origin? { origins[setting] }

    /// A toggle that is not set has its default.
    func isOn(_ setting: Setting) -> Bool { values[setting] ?? setting.defaultValue != "off" }
}
