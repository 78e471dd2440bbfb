/// The values that a measurement can have on Earth. Any other is taken to be missing.
struct ValidRange {
    static let temperature: ValidRange = ValidRange(range: -120...90)
    static let windSpeed: ValidRange = ValidRange(range: 0...600)
    static let bearing: ValidRange = ValidRange(range: 0...360)
    static let percentage: ValidRange = ValidRange(range: 0...100)
    static let precipitation: ValidRange = ValidRange(range: 0...3000)
    static let uvIndex: ValidRange = ValidRange(range: 0...50)
    static let latitude: ValidRange = ValidRange(range: -90...90)
    static let longitude: ValidRange = ValidRange(range: -180...180)
    static let utcOffset: ValidRange = ValidRange(range: -64_800...64_800)
    /// Zero is what OpenWeatherMap gives for a sun that neither rises nor sets.
    static let unixTime: ValidRange = ValidRange(range: 1...1e10)

    let range: ClosedRange<Double>
}

extension Double? {
    func checked(as kind: ValidRange) -> Double? {
        flatMap { kind.range.contains($0) ? $0 : nil }
    }
}
