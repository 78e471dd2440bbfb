import Feeds

/// The settings in force: the environment's over the file's, and those over what the locale implies.
struct Settings {
    let region: Region
    private let values: [Setting: String]

    init(environment: [String: String], file: SettingsFile) throws(Failure) {
        var values = file.values
        for setting in Setting.all {
            guard let typed = environment[setting.variable], !typed.trimmed.isEmpty else { continue }
            guard let value = setting.variableMeansOff ? "off" : setting.kind.accept(typed) else {
                throw Failure([setting.kind.complaint(about: typed, for: setting.variable)])
            }
            values[setting] = value
        }
        let locale = Region(environment: environment)
        region = Region(country: values[.country] ?? locale.country, language: values[.language] ?? locale.language)
        self.values = values
    }

    subscript(setting: Setting) -> String? { values[setting] }

    /// A toggle is on until it is switched off.
    func isOn(_ setting: Setting) -> Bool { values[setting] != "off" }
}
