import FoundationEssentials

// These work out the weather between one step and the next.
extension Forecast {
    /// The step whose precipitation is falling at a moment.
    package func step(covering date: Date) -> Step? {
        indexOfStep(covering: date).map { steps[$0] }
    }

    /// The rate of precipitation at a moment, in millimetres an hour.
    package func precipitationRate(at date: Date) -> Double? {
        step(covering: date)?.precipitation.map { $0 * Self.hour / stepLength }
    }

    /// Follows a monotone cubic through the steps, which is smooth and never invents a higher high or a lower low.
    package func temperature(at date: Date) -> Double? {
        if let exact = steps.first(where: { $0.date == date }) { return exact.temperature }
        guard let next = indexOfStep(covering: date), let gradient = gradient(upTo: next),
            let start = steps[next - 1].temperature
        else { return nil }

        let length = steps[next].date.timeIntervalSince(steps[next - 1].date)
        let part = date.timeIntervalSince(steps[next - 1].date) / length
        let leaving = Self.tangent(between: gradient, and: self.gradient(upTo: next - 1)) - gradient
        let arriving = Self.tangent(between: gradient, and: self.gradient(upTo: next + 1)) - gradient
        let bend = (1 - part) * ((1 - part) * leaving - part * arriving)
        return start + length * part * (gradient + bend)
    }

    private func indexOfStep(covering date: Date) -> Int? {
        guard let index = steps.firstIndex(where: { $0.date > date }) else { return nil }
        return steps[index].date.timeIntervalSince(date) <= stepLength ? index : nil
    }

    /// How fast the temperature changes up to a step, in degrees a second, or nil across a gap.
    private func gradient(upTo index: Int) -> Double? {
        guard index > 0, index < steps.count, let start = steps[index - 1].temperature,
            let end = steps[index].temperature
        else { return nil }
        let length = steps[index].date.timeIntervalSince(steps[index - 1].date)
        return length > 0 && length <= stepLength ? (end - start) / length : nil
    }

    /// The harmonic mean of two gradients, or zero at a peak or a trough.
    private static func tangent(between gradient: Double, and neighbour: Double?) -> Double {
        guard let neighbour else { return gradient }
        return gradient * neighbour > 0 ? 2 * gradient * neighbour / (gradient + neighbour) : 0
    }
}
