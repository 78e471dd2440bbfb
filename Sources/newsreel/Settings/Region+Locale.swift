import Providers

extension Region {
    /// The region for a locale that names neither country nor language.
    static let standard: Region = Region(country: "us", language: "en")

    /// Reads a locale such as `de_AT.UTF-8@euro`. Foundation's `Locale` takes no notice of these variables on Linux.
    init(environment: [String: String]) {
        let locale = ["LC_ALL", "LANG"].compactMap { environment[$0] }.first { !$0.isEmpty } ?? ""
        let parts = locale.prefix { $0 != "." && $0 != "@" }.split { $0 == "_" || $0 == "-" }.map(String.init)
        self.init(
            country: parts.dropFirst().last.flatMap(ValueKind.country.accept) ?? Self.standard.country,
            language: parts.first.flatMap(ValueKind.language.accept) ?? Self.standard.language
        )
    }
}
