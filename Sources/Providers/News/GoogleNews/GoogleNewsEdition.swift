/// A region as Google News spells it.
struct GoogleNewsEdition: Sendable {
    let country: String
    let locale: String
    let id: String

    init(_ region: Region) {
        let country = region.country.uppercased()
        let (locale, language): (String, String) =
            switch (region.language, country) {
            case ("en", _): ("en-\(country)", "en")
            case ("es", "ES"): ("es", "es")
            case ("es", _): ("es-419", "es-419")
            case ("pt", "PT"): ("pt-PT", "pt-150")
            case ("pt", _): ("pt-BR", "pt-419")
            case ("zh", "TW"), ("zh", "HK"): ("zh-\(country)", "zh-Hant")
            case ("zh", _): ("zh-CN", "zh-Hans")
            case ("nb", _), ("nn", _): ("no", "no")
            default: (region.language, region.language)
            }
        self.country = country
        self.locale = locale
        id = "\(country):\(language)"
    }
}
