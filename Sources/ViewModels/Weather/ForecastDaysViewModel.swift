import Providers
import Reactive

/// The days of the forecast that the Weather tab shows, one of which may be open to its hours.
@MainActor
package final class ForecastDaysViewModel: ObservableObject {
    @Published private var cursor: DayCursor = DayCursor()

    private let source: ForecastViewModel
    private let scheduler: any Scheduler

    init(of source: ForecastViewModel, scheduler: any Scheduler) {
        self.source = source
        self.scheduler = scheduler
    }

    // MARK: Outputs

    package var days: [Forecast.Day] { source.forecast?.week(at: scheduler.date) ?? [] }
    /// An index into `days`, which is nil until the user has moved to one.
    package var selection: Int? { cursor.index(among: days) }

    package var openDay: Forecast.Day? {
        let days = days
        return cursor.isOpen ? cursor.index(among: days).map { days[$0] } : nil
    }

    /// The open day's timetable.
    package var hours: [Forecast.Step] { openDay.flatMap { source.forecast?.timetable(of: $0) } ?? [] }
    /// An index into `hours`, if there are any.
    package var selectedHour: Int { openDay.map { cursor.index(among: hours, of: $0) } ?? 0 }

    // MARK: Intents

    /// An index past either end changes nothing. If a day is open, this one takes its place.
    package func selectDay(_ index: Int) {
        let days = days
        if days.indices.contains(index) { cursor.select(days[index]) }
    }

    /// Opens a day, which by default is the selected one or else the first.
    package func open(_ index: Int? = nil) {
        let (days, index) = (days, index ?? selection ?? 0)
        if days.indices.contains(index) { cursor.open(days[index], at: scheduler.date) }
    }

    package func close() {
        cursor.close()
    }

    /// An index past either end selects that end.
    package func selectHour(_ index: Int) {
        guard let openDay, let hour = hours.prefix(max(0, index) + 1).last else { return }
        cursor.select(hour, of: openDay)
    }
}
