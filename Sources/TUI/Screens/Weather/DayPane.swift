import FoundationEssentials
import Providers
import ViewModels

/// The open day, under a picker of its neighbours, and the keys that move through its hours.
@MainActor
final class DayPane {
    /// A row is known by its time of day, so that the table stays scrolled as it was when the day changes.
    private struct Row: Identifiable {
        let id: TimeInterval
        let line: Line
    }

    private static let widestPage: Int = 132

    private let rowList: RowList<Row> = RowList(isSpaced: false)
    private let pages: Memo<DayPage, DayPage.Content> = Memo()

    /// Makes the next frame scroll to the selected hour afresh.
    func forgetPlace() {
        rowList.forgetPlace()
    }

    func draw(
        _ viewModel: ForecastDaysViewModel, of forecast: Forecast, units: Units, in area: Rect, on frame: inout Frame
    ) {
        guard let day = viewModel.openDay else { return }
        var column = area.centered(Size(width: Self.widestPage, height: area.height))
        let titles = viewModel.days.map { forecast.name(of: $0, at: frame.now) }
        Picker(titles: titles, chosen: viewModel.selection ?? 0, isInEffect: true, choose: viewModel.selectDay)
            .draw(in: column.removeTop(1).insetBy(dx: 1, dy: 0), on: &frame)
        if column.height >= 30 { column.removeTop(1) }

        let hours = viewModel.hours
        let page = DayPage(
            forecast: forecast, day: day, hours: hours, units: units, now: frame.minute,
            size: column.insetBy(dx: 1, dy: 0).size)
        let content = pages.value(for: page) { page.content }
        frame.canvas.draw(content.top, in: column.removeTop(content.top.count).insetBy(dx: 1, dy: 0))
        guard !hours.isEmpty else {
            return Placeholder(message: Line("The forecast has no hours for this day.")).draw(in: column, on: &frame)
        }

        let rows = zip(hours, content.rows).map { Row(id: $0.date.timeIntervalSince(day.start), line: $1) }
        rowList.draw(rows, selection: viewModel.selectedHour, in: column, on: &frame, click: viewModel.selectHour) {
            row, _ in RowContent(lines: [row.line])
        }
    }

    func action(for command: KeyCommand, on viewModel: ForecastDaysViewModel) -> Action? {
        let day = viewModel.selection ?? 0
        switch command {
        case .back: return Action("back") { viewModel.close() }
        case .leave: return Action(help: "back") { viewModel.close() }
        case .left: return Action("day", help: "previous, next day") { viewModel.selectDay(day - 1) }
        case .right: return Action { viewModel.selectDay(day + 1) }
        default:
            let count = viewModel.hours.count
            guard count > 0, let offset = rowList.offset(for: command, count: count) else { return nil }
            return Action(command == .up ? "hour" : nil) { viewModel.selectHour(viewModel.selectedHour + offset) }
        }
    }
}
