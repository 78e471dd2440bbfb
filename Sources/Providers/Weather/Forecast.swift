import Feeds
import FoundationEssentials

/// One place's weather in °C, km/h and millimetres. Whatever the service did not say is nil.
package struct Forecast: Equatable, Sendable {
    package struct Reading: Equatable, Sendable {
        package var date: Date
        package var temperature: Double?
        package var feelsLike: Double?
        package var sky: Sky?
        package var windSpeed: Double?
        /// Where the wind comes from, in degrees clockwise from north.
        package var windBearing: Double?
        /// The relative humidity, in per cent.
        package var humidity: Double?
    }

    /// The temperature, the wind and the sun at a moment, and what falls in the `stepLength` that leads up to it.
    package struct Step: Equatable, Sendable {
        package var date: Date
        package var temperature: Double?
        package var sky: Sky?
        package var precipitation: Double?
        /// The chance of precipitation, in per cent.
        package var chance: Double?
        package var wind: Wind = Wind()
        package var uvIndex: Double?
    }

    package struct Wind: Equatable, Sendable {
        package var speed: Double?
        /// Where the wind comes from, in degrees clockwise from north.
        package var bearing: Double?
        package var gusts: Double?
    }

    package struct Day: Equatable, Sendable {
        /// The place's midnight.
        package var start: Date
        package var low: Double?
        package var high: Double?
        package var sky: Sky?
        package var precipitation: Double?
        package var chance: Double?
        package var sunrise: Date?
        package var sunset: Date?
        /// The highest UV index.
        package var uvIndex: Double?
    }

    package static let hour: TimeInterval = 3600
    package static let day: TimeInterval = 24 * hour

    /// The place's clock, in seconds east of UTC.
    package var utcOffset: Int
    package var current: Reading
    package var stepLength: TimeInterval
    /// The steps, in order of time.
    package var steps: [Step]
    package var days: [Day]

    /// What the place's clocks show. The weekday runs from 1, for Sunday, to 7.
    package func localTime(_ date: Date) -> (hour: Int, minute: Int, weekday: Int) {
        let fields = date.addingTimeInterval(TimeInterval(utcOffset)).utcFields
        return (hour: Int(fields.tm_hour), minute: Int(fields.tm_min), weekday: Int(fields.tm_wday) + 1)
    }

    /// The moment to look ahead from: the present, unless the forecast is so old that all of it has passed.
    package func startTime(at now: Date) -> Date {
        guard let last = steps.last, now < last.date else { return current.date }
        return max(now, current.date)
    }

    /// Whether `current` is too old to pass for the weather now.
    package func isStale(at now: Date) -> Bool {
        now.timeIntervalSince(current.date) > 2 * Self.hour
    }

    package func days(from startTime: Date) -> [Day] {
        days.filter { $0.start + Self.day > startTime }
    }

    // MARK: Between one step and the next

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
