/// The values that a measurement can have on Earth. Any other is taken to be missing.
struct Plausible {
    static let temperature: Plausible = Plausible(range: -120...90)
    static let windSpeed: Plausible = Plausible(range: 0...600)
    static let bearing: Plausible = Plausible(range: 0...360)
    static let percentage: Plausible = Plausible(range: 0...100)
    static let precipitation: Plausible = Plausible(range: 0...3000)
    static let latitude: Plausible = Plausible(range: -90...90)
    static let longitude: Plausible = Plausible(range: -180...180)
    static let utcOffset: Plausible = Plausible(range: -64_800...64_800)
    /// Zero is what OpenWeatherMap gives for a sun that neither rises nor sets.
    static let unixTime: Plausible = Plausible(range: 1...1e10)

    let range: ClosedRange<Double>
}

extension Double? {
    func checked(as kind: Plausible) -> Double? {
        flatMap { kind.range.contains($0) ? $0 : nil }
    }
}
