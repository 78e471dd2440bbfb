import FoundationEssentials
import Providers

/// The user's place in a forecast: a day, whether it is open, and a time of day. It holds dates and not indices, so that
/// it stays where it is when another forecast comes.
struct DayCursor {
    /// A day that has yet to begin opens on its morning.
    private static let morning: TimeInterval = 9 * Forecast.hour

    private(set) var isOpen: Bool = false
    private var dayStart: Date?
    private var timeOfDay: TimeInterval = DayCursor.morning

    /// Which of some days is selected. Once the selected day has passed, that is the first.
    func index(among days: [Forecast.Day]) -> Int? {
        guard let dayStart else { return nil }
        // A change of the clocks moves every midnight by an hour.
        return days.firstIndex { $0.start + Forecast.day / 2 > dayStart } ?? days.indices.last
    }

    /// Which of a day's steps is selected.
    func index(among steps: [Forecast.Step], of day: Forecast.Day) -> Int {
        steps.lastIndex { $0.date <= day.start + timeOfDay } ?? 0
    }

    /// The time of day stays, so that neighbours can be compared.
    mutating func select(_ day: Forecast.Day) {
        dayStart = day.start
    }

    mutating func select(_ step: Forecast.Step, of day: Forecast.Day) {
        timeOfDay = step.date.timeIntervalSince(day.start)
    }

    mutating func open(_ day: Forecast.Day, at now: Date) {
        dayStart = day.start
        timeOfDay = day.contains(now) ? now.timeIntervalSince(day.start) : Self.morning
        isOpen = true
    }

    mutating func close() {
        isOpen = false
    }
}
