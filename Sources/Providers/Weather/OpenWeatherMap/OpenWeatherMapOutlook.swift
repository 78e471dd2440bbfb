import Feeds
import FoundationEssentials

/// OpenWeatherMap's steps. It has no days, so they are worked out here.
struct OpenWeatherMapOutlook: Decodable {
    private struct Body: Decodable {
        struct City: Decodable {
            let timezone: Double?
        }

        let list: Rows<OpenWeatherMapReport>
        let city: City
    }

    private static let stepLength: TimeInterval = 3 * Forecast.hour
    private static let stepLimit: Int = 40
    /// With fewer steps than this, the last day stops before its afternoon, and so before its high.
    private static let stepsForLastDay: Int = 6

    private let utcOffset: Double
    private let steps: [Forecast.Step]

    init(from decoder: any Decoder) throws {
        let body = try Body(from: decoder)
        guard let offset = body.city.timezone.checked(as: .utcOffset) else { throw EmptyForecast() }
        utcOffset = offset
        steps = body.list.all.prefix(Self.stepLimit).map(\.step).sorted { $0.date < $1.date }
    }

    func forecast(after present: OpenWeatherMapReport) -> Forecast {
        let reading = present.reading
        let first = Forecast.Step(
            date: reading.date, temperature: reading.temperature, sky: reading.sky, wind: present.step.wind)
        let steps = [first] + steps.filter { $0.date > reading.date }

        let stepsByDay = Dictionary(grouping: steps) { midnight(before: $0.date) }
        let fallsByDay = Dictionary(grouping: steps.dropFirst()) { midnight(before: $0.date - Self.stepLength / 2) }
        var starts = stepsByDay.keys.sorted()
        if starts.count > 1, let last = starts.last, stepsByDay[last, default: []].count < Self.stepsForLastDay {
            starts.removeLast()
        }
        var days = starts.map { day(from: $0, steps: stepsByDay[$0] ?? [], falls: fallsByDay[$0] ?? []) }
        (days[0].sunrise, days[0].sunset) = (present.sunrise, present.sunset)
        return Forecast(
            utcOffset: Int(utcOffset), current: reading, stepLength: Self.stepLength, steps: steps, days: days)
    }

    private func day(from start: Date, steps: [Forecast.Step], falls: [Forecast.Step]) -> Forecast.Day {
        let temperatures = steps.compactMap(\.temperature)
        let amounts = falls.compactMap(\.precipitation)
        return Forecast.Day(
            start: start, low: temperatures.min(), high: temperatures.max(), sky: steps.compactMap(\.sky).max(),
            precipitation: amounts.isEmpty ? nil : amounts.reduce(0, +), chance: falls.compactMap(\.chance).max())
    }

    private func midnight(before date: Date) -> Date {
        let days = ((date.timeIntervalSince1970 + utcOffset) / Forecast.day).rounded(.down)
        return Date(timeIntervalSince1970: days * Forecast.day - utcOffset)
    }
}
