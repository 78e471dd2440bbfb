/// Translates the few country and language codes in which NewsAPI departs from ISO.
enum NewsAPICodes {
    private static let countries: [String: String] = ["zh": "cn", "is": "il"]
    private static let languages: [String: String] = ["ud": "ur", "se": "sv"]
    private static let searchLanguages: Set<String> = [
        "ar", "de", "en", "es", "fr", "he", "it", "nl", "no", "pt", "ru", "sv", "zh",
    ]

    static func country(forCode code: String) -> String {
        countries[code] ?? code
    }

    static func code(forCountry country: String) -> String {
        countries.first { $0.value == country }?.key ?? country
    }

    static func language(forCode code: String) -> String {
        languages[code] ?? code
    }

    /// NewsAPI's code for a language, or nil if a search cannot be limited to it.
    static func code(forLanguage language: String) -> String? {
        switch language {
        case "ur": "ud"
        case "nb", "nn": "no"
        default: searchLanguages.contains(language) ? language : nil
        }
    }
}
