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

    /// The temperature at a moment, and what falls in the `stepLength` that leads up to it.
    package struct Step: Equatable, Sendable {
        package var date: Date
        package var temperature: Double?
        package var sky: Sky?
        package var precipitation: Double?
        /// The chance of precipitation, in per cent.
        package var chance: Double?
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
    package func outset(at now: Date) -> Date {
        guard let last = steps.last, now < last.date else { return current.date }
        return max(now, current.date)
    }

    /// Whether `current` is too old to pass for the weather now.
    package func isDated(at now: Date) -> Bool {
        now.timeIntervalSince(current.date) > 2 * Self.hour
    }

    package func days(from outset: Date) -> [Day] {
        days.filter { $0.start + Self.day > outset }
    }
}
