/// The units that a forecast is shown in. Forecasts are fetched in metric, so switching needs no request.
package enum Units: String, CaseIterable, Codable, Sendable {
    case metric, imperial

    /// The United States, its territories, and the few other countries whose forecasts are in Fahrenheit.
    private static let fahrenheitCountries: Set<String> = [
        "us", "as", "gu", "mp", "pr", "vi", "bs", "bz", "fm", "ky", "lr", "mh", "pw",
    ]

    package init(usualIn region: Region) {
        self = Self.fahrenheitCountries.contains(region.country) ? .imperial : .metric
    }

    package var other: Units { self == .metric ? .imperial : .metric }

    package func temperature(_ celsius: Double) -> Double {
        self == .metric ? celsius : celsius * 1.8 + 32
    }

    package func speed(_ kilometresAnHour: Double) -> Double {
        self == .metric ? kilometresAnHour : kilometresAnHour / 1.609344
    }

    package func depth(_ millimetres: Double) -> Double {
        self == .metric ? millimetres : millimetres / 25.4
    }
}
