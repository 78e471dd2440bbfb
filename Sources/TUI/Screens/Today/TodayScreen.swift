import Feeds
import FoundationEssentials
import Providers
import Reactive
import ViewModels

/// The Today tab: the top stories, and beside or below them the other parts. A wide window has a preview between.
@MainActor
final class TodayScreen: Screen {
    private static let narrowestPair: Int = 100
    private static let narrowestPreview: Int = 180

    private let viewModel: TodayViewModel
    private let shared: StatusViewModel
    private let keys: TodayKeys
    private let keymap: Keymap
    private let router: Router
    private let columns: (main: TodayColumn, side: TodayColumn) = (TodayColumn(), TodayColumn())
    private var hasSideColumn: Bool = false

    init(_ viewModel: TodayViewModel, status: StatusViewModel, keymap: Keymap, router: Router) {
        self.viewModel = viewModel
        self.keymap = keymap
        self.router = router
        shared = status
        keys = TodayKeys(viewModel: viewModel, router: router)
    }

    var changes: AnyPublisher<Void, Never> { viewModel.changes }

    var status: ScreenStatus {
        ScreenStatus(
            activity: viewModel.isLoading && !viewModel.rows.isEmpty ? "Loading" : nil, error: viewModel.error,
            date: viewModel.date, credits: viewModel.credits + [shared.weather?.credit].compactMap(\.self),
            concernsFeeds: true)
    }

    // MARK: Drawing

    func draw(in area: Rect, on frame: inout Frame) {
        var area = area
        frame.expire(after: .seconds(60))
        drawHeader(in: area.removeTop(1).insetBy(dx: 1, dy: 0), on: &frame)
        if area.height >= 26 { frame.drawRule(in: area.removeTop(1)) }
        let all = Array(viewModel.rows.enumerated())
        guard !all.isEmpty else { return Placeholder(message: emptyMessage(on: &frame)).draw(in: area, on: &frame) }

        let (stories, others) = (all.filter { $0.element.part == .stories }, all.filter { $0.element.part != .stories })
        let hasPreview = area.width >= Self.narrowestPreview
        hasSideColumn = area.width >= Self.narrowestPair && !stories.isEmpty && !others.isEmpty
        if hasSideColumn {
            var side = area.removeRight(min(50, area.width * 35 / 100))
            frame.drawDivider(in: side.removeLeft(1))
            let blocks = layout(in: side, showsLeadPicture: false, frame: frame).blocks(of: others)
            draw(blocks, in: columns.side, area: side, on: &frame)
        }
        if hasPreview {
            drawPreview(in: area.removeRight(min(Prose.maximumWidth + 5, area.width * 42 / 100)), on: &frame)
        }
        let layout = layout(in: area, showsLeadPicture: !hasPreview, frame: frame)
        let ending = [Line(), ending(on: &frame)].map(TodayColumn.Block.init)
        draw(layout.blocks(of: hasSideColumn ? stories : all) + ending, in: columns.main, area: area, on: &frame)
    }

    private func drawHeader(in row: Rect, on frame: inout Frame) {
        var row = row
        let title = Line(Briefing.title(at: frame.now), style: .bold)
        let heading = [title, Line(viewModel.briefing?.reach(at: frame.now) ?? "", style: .dim)].dotted
        frame.draw(heading, in: row.removeLeft(heading.width + 2))
        guard let weather = shared.weather else { return }
        let (forecast, place, units) = (weather.forecast, weather.place, weather.units)
        let outlook = forecast.outlook(for: place, units: units, now: frame.now)
        let wordings = [
            outlook, outlook.cut(at: "·").before.trimmed, forecast.summary(for: place, units: units, now: frame.now),
        ]
        let style = forecast.current.temperature.map(Style.temperature) ?? .plain
        guard let line = wordings.map({ Line($0, style: style) }).first(where: { $0.width <= row.width }) else {
            return
        }
        let area = row.removeRight(line.width)
        frame.draw(line, in: area)
        frame.onClick(in: area) { [router] in router.go(to: .forecast(place)) }
    }

    private func layout(in area: Rect, showsLeadPicture: Bool, frame: Frame) -> TodayLayout {
        TodayLayout(
            width: area.width - 3, height: area.height, showsLeadPicture: showsLeadPicture, pictures: frame.pictures,
            now: frame.now)
    }

    /// A click selects a row, and a click on the selected one opens it.
    private func draw(_ blocks: [TodayColumn.Block], in column: TodayColumn, area: Rect, on frame: inout Frame) {
        let selection = viewModel.selection
        column.draw(blocks, selection: selection, in: area, on: &frame) { [viewModel, keys] index in
            viewModel.select(index)
            if index == selection { keys.action(for: .open)?.perform() }
        }
    }

    private func drawPreview(in area: Rect, on frame: inout Frame) {
        var area = area
        frame.drawDivider(in: area.removeLeft(1))
        guard let row = viewModel.selectedRow else { return }
        let pane = area.insetBy(dx: 2, dy: 0)
        Prose(previewOf: row, marks: viewModel.marks, size: pane.size, in: frame).draw(in: pane, on: &frame)
        frame.onClick(in: pane) { [self] in action(for: .open)?.perform() }
    }

    private func ending(on frame: inout Frame) -> Line {
        guard !viewModel.isLoading else { return frame.makeSpinner() + Line(" Looking for more", style: .dim) }
        return Line(viewModel.briefing?.ending(at: frame.now) ?? "", style: .italic.adding(.dim))
    }

    private func emptyMessage(on frame: inout Frame) -> Line {
        guard let briefing = viewModel.briefing, !viewModel.isLoading || briefing.isSinceDone else {
            let failure = viewModel.isLoading ? nil : viewModel.error.map { Line($0.message ?? $0.cause) }
            return failure ?? frame.makeSpinner() + Line(" Gathering the day's news")
        }
        let state = (briefing.isSinceDone ? "You are up to date. " : "") + briefing.ending(at: frame.now)
        return Line(keymap.message(state, "Press \(.showTab(.news)) for all of the news."))
    }

    // MARK: Keys

    func action(for command: KeyCommand) -> Action? {
        guard let action = keys.action(for: command) else { return movement(for: command) }
        return Action(action.hint, help: action.help) { [viewModel] in
            // What is acted on stays selected, whatever is still arriving above it.
            if command != .refresh { viewModel.moveSelection(by: 0) }
            action.perform()
        }
    }

    private func movement(for command: KeyCommand) -> Action? {
        guard let selection = viewModel.selection, let target = target(of: command, from: selection) else { return nil }
        return Action(command == .previousChoice ? "part" : nil) { [viewModel] in viewModel.select(target) }
    }

    private func target(of command: KeyCommand, from selection: Int) -> Int? {
        let rows = viewModel.rows
        let isAtSide = hasSideColumn && rows[selection].part != .stories
        let pageSize = (isAtSide ? columns.side : columns.main).pageSize
        let starts = rows.indices.filter { $0 == 0 || rows[$0].part != rows[$0 - 1].part }
        switch command {
        case .nextChoice where starts.count > 1:
            return starts.first { $0 > selection } ?? 0
        case .previousChoice where starts.count > 1:
            return isAtSide ? 0 : starts.filter { $0 <= selection }.dropLast().last ?? starts.last
        default:
            return command.offset(pageSize: pageSize, count: rows.count).map { selection + $0 }
        }
    }
}
