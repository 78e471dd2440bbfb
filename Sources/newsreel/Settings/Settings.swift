import Feeds

/// The settings in force: the environment's, then pasted keys, then the file's, then what the locale implies.
struct Settings {
    let region: Region
    private let values: [Setting: String]

    private var overridden: Set<Setting> = []

    init(environment: [String: String], file: SettingsFile, pastedKeys: [Setting: String] = [:]) throws(Failure) {
        var values = file.values.merging(pastedKeys) { $1 }
        for setting in Setting.all {
            guard let typed = environment[setting.variable], !typed.trimmed.isEmpty else { continue }
            guard let value = setting.variableMeansOff ? "off" : setting.kind.accept(typed) else {
                throw Failure([setting.kind.complaint(about: typed, for: setting.variable)])
            }
            values[setting] = value
            overridden.insert(setting)
        }
        let locale = Region(environment: environment)
        region = Region(country: values[.country] ?? locale.country, language: values[.language] ?? locale.language)
        self.values = values
    }

    var units: Units? { values[.units].flatMap(Units.init(rawValue:)) }

    subscript(setting: Setting) -> String? { values[setting] }

    func comesFromEnvironment(_ setting: Setting) -> Bool { overridden.contains(setting) }

    /// A toggle is on until it is switched off.
    func isOn(_ setting: Setting) -> Bool { values[setting] != "off" }
}
