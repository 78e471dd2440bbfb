/// Spreads temperatures over a number of cells or dots.
struct TemperatureScale {
    /// A day that hardly changes should look level.
    private static let narrowestSpan: Double = 4

    private let lowest: Double
    private let span: Double
    private let steps: Int

    init?(covering values: [Double], steps: Int) {
        guard let low = values.min(), let high = values.max(), steps > 0 else { return nil }
        span = max(high - low, Self.narrowestSpan)
        lowest = (low + high - span) / 2
        self.steps = steps
    }

    /// The step at which a temperature falls, counted from 0 for the lowest.
    func step(of value: Double) -> Int {
        let part = min(max((value - lowest) / span, 0), 1)
        return Int((part * Double(steps - 1)).rounded())
    }

    func value(at step: Int) -> Double {
        lowest + span * Double(step) / Double(max(1, steps - 1))
    }
}
