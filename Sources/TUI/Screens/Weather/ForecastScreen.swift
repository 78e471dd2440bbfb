import FoundationEssentials
import Reactive
import ViewModels

/// The chosen place's forecast, which stands in the list's place while nothing is searched for.
@MainActor
final class ForecastScreen: Screen {
    private static let widestPage: Int = 200

    private let weather: WeatherViewModel
    private let alerts: AlertPresenter
    private let pager: Pager = Pager()
    private let pages: Memo<ForecastPage, [Line]> = Memo()
    private let dayPane: DayPane = DayPane()
    /// The days whose rows the last frame showed.
    private var daysInView: [Int] = []

    init(_ weather: WeatherViewModel, alerts: AlertPresenter) {
        self.weather = weather
        self.alerts = alerts
    }

    private var viewModel: ForecastViewModel? { weather.forecast }

    var changes: AnyPublisher<Void, Never> {
        weather.$forecast.combineLatest(weather.$days)
            .map { Publishers.MergeMany([$0?.changes, $1?.changes].compactMap { $0 }).prepend(()) }
            .switchToLatest()
    }

    var status: ScreenStatus {
        guard let viewModel else { return ScreenStatus() }
        return ScreenStatus(
            activity: viewModel.isLoading && viewModel.forecast != nil ? "Loading" : nil, error: viewModel.error,
            date: viewModel.answer?.date, credits: [viewModel.credit], position: position)
    }

    private var position: String? {
        guard let days = weather.days, !days.hours.isEmpty else { return nil }
        return "\(days.selectedHour + 1) of \(days.hours.count)"
    }

    /// Opens the selected day. The list offers this, because it has to take the focus from its field first.
    var openAction: Action? {
        guard let days = weather.days, days.openDay == nil, !days.days.isEmpty else { return nil }
        return Action("hours", help: "the day’s hours") { days.open() }
    }

    func draw(in area: Rect, on frame: inout Frame) {
        guard let viewModel else { return }
        let alert = alerts.alert(for: viewModel.error, hasContent: viewModel.forecast != nil)
        guard let forecast = viewModel.forecast else {
            if let alert { return alert.draw(in: area, on: &frame) }
            return Placeholder(message: frame.makeSpinner() + Line(" Loading the forecast")).draw(in: area, on: &frame)
        }

        frame.expire(after: .seconds(60 - frame.now.timeIntervalSince(frame.minute).rounded(.down)))
        if let days = weather.days, days.openDay != nil {
            return dayPane.draw(days, of: forecast, units: viewModel.units, in: area, on: &frame)
        }
        dayPane.forgetPlace()

        var area = area
        let size = Size(width: min(area.width - (area.width >= 100 ? 4 : 2), Self.widestPage), height: area.height)
        let banner = area.removeBottom(alert?.bannerHeight(width: area.width, now: frame.now) ?? 0)

        let page = ForecastPage(forecast: forecast, units: viewModel.units, now: frame.minute, size: size)
        var prose = Prose(width: size.width)
        prose.add(rows: pages.value(for: page) { page.lines })
        pager.draw(prose, in: area.centered(size), on: &frame)
        drawDayRows(page.dayRows, in: area.centered(size), on: &frame)
        alert?.drawBanner(in: banner, on: &frame)
    }

    /// Marks the selected day, and has a click on any day open it.
    private func drawDayRows(_ rows: [Rect], in area: Rect, on frame: inout Frame) {
        guard let days = weather.days else { return }
        daysInView = rows.indices.filter { !area.row(rows[$0].y - pager.top).isEmpty }
        for index in daysInView {
            let row = rows[index]
            let bar = Rect(x: area.x + row.x - 1, y: area.y + row.y - pager.top, width: row.width + 1, height: 1)
            frame.onClick(in: bar) { days.open(index) }
            if index == days.selection { frame.drawSelection(in: bar) }
        }
    }

    func action(for command: KeyCommand) -> Action? {
        guard let viewModel else { return nil }
        let other = viewModel.units.other
        return switch command {
        case .refresh: .reload(viewModel)
        case .switchUnits:
            Action(other.temperatureSymbol, help: "switch to \(other) (\(other.temperatureSymbol))") {
                viewModel.switchUnits()
            }
        default:
            weather.days.flatMap { action(for: command, on: $0) }
                ?? alerts.action(for: command, error: viewModel.error, hasContent: viewModel.forecast != nil)
                ?? pager.action(for: command)
        }
    }

    /// The arrows move to a day that is in view, and otherwise scroll the page.
    private func action(for command: KeyCommand, on days: ForecastDaysViewModel) -> Action? {
        guard days.openDay == nil else { return dayPane.action(for: command, on: days) }
        guard command == .up || command == .down, !days.days.isEmpty else { return nil }
        return Action(command == .up ? "day" : nil, help: "previous, next day") { [self] in
            let next = days.selection.map { command == .up ? $0 - 1 : $0 + 1 } ?? daysInView.first
            if let next, daysInView.contains(next) {
                days.selectDay(next)
            } else {
                pager.action(for: command)?.perform()
            }
        }
    }
}
