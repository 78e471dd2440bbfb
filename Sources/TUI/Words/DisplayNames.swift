import Providers

/// English names for ISO codes. `Locale` knows them too, but loading it costs more memory than all the rest.
enum DisplayNames {
    private static let countries: [String: String] = [
        "ae": "UAE", "ar": "Argentina", "at": "Austria", "au": "Australia", "be": "Belgium", "bg": "Bulgaria",
        "br": "Brazil", "ca": "Canada", "ch": "Switzerland", "cn": "China", "co": "Colombia", "cu": "Cuba",
        "cz": "Czechia", "de": "Germany", "dk": "Denmark", "eg": "Egypt", "es": "Spain", "fi": "Finland",
        "fr": "France", "gb": "UK", "gr": "Greece", "hk": "Hong Kong", "hu": "Hungary", "id": "Indonesia",
        "ie": "Ireland", "il": "Israel", "in": "India", "it": "Italy", "jp": "Japan", "kr": "South Korea",
        "lt": "Lithuania", "lv": "Latvia", "ma": "Morocco", "mx": "Mexico", "my": "Malaysia", "ng": "Nigeria",
        "nl": "Netherlands", "no": "Norway", "nz": "New Zealand", "ph": "Philippines", "pk": "Pakistan",
        "pl": "Poland", "pt": "Portugal", "qa": "Qatar", "ro": "Romania", "rs": "Serbia", "ru": "Russia",
        "sa": "Saudi Arabia", "se": "Sweden", "sg": "Singapore", "si": "Slovenia", "sk": "Slovakia", "th": "Thailand",
        "tr": "Türkiye", "tw": "Taiwan", "ua": "Ukraine", "us": "USA", "ve": "Venezuela", "vn": "Vietnam",
        "za": "South Africa",
    ]

    private static let languages: [String: String] = [
        "ar": "Arabic", "de": "German", "en": "English", "es": "Spanish", "fr": "French", "he": "Hebrew",
        "hi": "Hindi", "id": "Indonesian", "it": "Italian", "ja": "Japanese", "nl": "Dutch", "no": "Norwegian",
        "pt": "Portuguese", "ru": "Russian", "sv": "Swedish", "ur": "Urdu", "vi": "Vietnamese", "zh": "Chinese",
    ]

    static func country(_ code: String) -> String { countries[code] ?? code.uppercased() }
    static func language(_ code: String) -> String { languages[code] ?? code }

    static func category(_ category: NewsCategory) -> String {
        category.rawValue.prefix(1).uppercased() + category.rawValue.dropFirst()
    }
}
