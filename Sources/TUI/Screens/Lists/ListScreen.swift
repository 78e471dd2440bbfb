import Feeds
import Reactive
import ViewModels

/// The screen of every list: a picker and a search field, which are bound to the view model, over its rows.
@MainActor
final class ListScreen<Presenter: ListPresenter>: Screen {
    private let presenter: Presenter
    private let viewModel: ListViewModel<Presenter.Choice, Presenter.Row>
    private let alerts: AlertPresenter
    private let keymap: Keymap
    private let searchField: TextField
    private let rowsPane: RowsPane<Presenter>
    private let queryBinding: AnyCancellable

    init(_ presenter: Presenter, alerts: AlertPresenter, keymap: Keymap) {
        let viewModel = presenter.viewModel
        self.presenter = presenter
        self.viewModel = viewModel
        self.alerts = alerts
        self.keymap = keymap
        rowsPane = RowsPane(presenter)
        searchField = TextField { [weak viewModel] in viewModel?.query = $0 }
        queryBinding = viewModel.$query.assign(to: \.text, on: searchField)
    }

    var changes: AnyPublisher<Void, Never> {
        viewModel.changes.merge(with: alerts.viewModel.changes, presenter.substituteChanges)
    }

    var focusedField: TextField? { searchField.isFocused ? searchField : nil }

    var status: ScreenStatus {
        if let substitute = presenter.substitute { return substitute.status }
        let activity = viewModel.search.isEmpty ? "Loading" : "Searching"
        let arrivals = viewModel.arrivals
        return ScreenStatus(
            activity: viewModel.isLoading && hasRows ? activity : nil, error: viewModel.error,
            date: hasRows ? viewModel.date : nil,
            arrivals: arrivals.count == 0 ? nil : "↑ \(arrivals.count)\(arrivals.isPartial ? "+" : "") new",
            credits: viewModel.credits, concernsFeeds: presenter.wording.concernsFeeds)
    }

    func fit(toWidth width: Int) {
        let showsPreview = width >= PreviewPane<Presenter>.narrowestWindow
        if viewModel.showsPreview != showsPreview { viewModel.showsPreview = showsPreview }
    }

    private var hasRows: Bool { !viewModel.rows.isEmpty }
    private var alert: Alert? { alerts.alert(for: viewModel.error, hasContent: hasRows) }

    // MARK: Drawing

    func draw(in area: Rect, on frame: inout Frame) {
        var area = area
        drawHeader(in: &area, on: &frame)
        drawSearch(in: area.removeTop(1).insetBy(dx: 1, dy: 0), on: &frame)
        let rule = area.removeTop(1)
        frame.drawRule(in: rule)

        if let substitute = presenter.substitute {
            substitute.draw(in: area, on: &frame)
        } else if let selection = viewModel.selection {
            drawRows(selection: selection, in: area, on: &frame)
        } else {
            drawWithoutRows(in: area, on: &frame)
        }
        if let note = presenter.wording.note { frame.draw(Line(" \(note) "), in: rule.insetBy(dx: 2, dy: 0)) }
    }

    private func drawHeader(in area: inout Rect, on frame: inout Frame) {
        if let header = presenter.header(width: area.width - 2) {
            let height = min(header.rows.count, area.height / 2)
            return header.draw(in: area.removeTop(height).insetBy(dx: 1, dy: 0), on: &frame)
        }
        let choices = viewModel.choices
        let picker = Picker(
            titles: choices.map(presenter.title), chosen: choices.firstIndex(of: viewModel.choice) ?? 0,
            isInEffect: viewModel.search.isEmpty || viewModel.affectsSearch(viewModel.choice)
        ) { [viewModel] in viewModel.choose(choices[$0]) }
        picker.draw(in: area.removeTop(1).insetBy(dx: 1, dy: 0), on: &frame)
    }

    private func drawSearch(in row: Rect, on frame: inout Frame) {
        var row = row
        frame.onClick(in: row) { [searchField] in searchField.isFocused = true }
        let wording = presenter.wording
        if let count = viewModel.count, count > 0, row.width > 40 {
            let exact = count.counting(wording.singular, wording.plural)
            let total = viewModel.hasMore ? "\(count.grouped)+ \(wording.plural)" : exact
            frame.drawTrailing(Line(total, style: .dim), in: &row)
        }
        frame.draw(Line("/", style: searchField.isFocused ? .strongAccent : .dim), in: row.removeLeft(2))
        searchField.draw(placeholder: wording.searchPrompt, in: row, on: &frame)
    }

    private func drawRows(selection: Int, in area: Rect, on frame: inout Frame) {
        var area = area
        let alert = alert
        let banner = area.removeBottom(alert?.bannerHeight(width: area.width, now: frame.now) ?? 0)
        frame.expire(after: .seconds(60))

        if viewModel.showsPreview, presenter.gridAspect == nil {
            var pane = area.removeRight(area.width - min(64, area.width * 45 / 100))
            frame.drawDivider(in: pane.removeLeft(1))
            PreviewPane(presenter: presenter).draw(selection: selection, in: pane.insetBy(dx: 2, dy: 0), on: &frame)
        }
        rowsPane.draw(selection: selection, in: area, on: &frame) { [self] index in
            if index == viewModel.selection {
                openAction?.perform()
            } else {
                viewModel.select(index)
            }
        }
        alert?.drawBanner(in: banner, on: &frame)
    }

    private func drawWithoutRows(in area: Rect, on frame: inout Frame) {
        let (wording, search) = (presenter.wording, viewModel.search)
        if let alert, !wording.hidesAllRows { return alert.draw(in: area, on: &frame) }
        let message: Line =
            switch (viewModel.isLoading && !wording.hidesAllRows, search.isEmpty) {
            case (true, true): frame.makeSpinner() + Line(" Loading \(wording.plural)")
            case (true, false): frame.makeSpinner() + Line(" Searching for “\(search.text)”")
            case (false, true): Line(keymap.message(wording.whenEmpty.state, wording.whenEmpty.advice))
            case (false, false): Line("No \(wording.plural) match “\(search.text)”.")
            }
        Placeholder(message: message).draw(in: area, on: &frame)
    }

    // MARK: Keys

    func action(for command: KeyCommand) -> Action? {
        let isLeavingField = command == .back && searchField.isFocused
        if !isLeavingField, let action = presenter.substitute?.action(for: command) { return action }

        return switch command {
        case .search: Action("search") { [searchField] in searchField.isFocused = true }
        case .back where searchField.isFocused: Action("done") { [searchField] in searchField.isFocused = false }
        case .back where !viewModel.query.isEmpty: Action("clear") { [viewModel] in viewModel.query = "" }
        case .refresh: Action { [viewModel] in viewModel.reload() }
        case .open: openAction ?? focusedField.map { field in Action { field.isFocused = false } }
        default:
            presenter.action(for: command, on: viewModel.selectedRow)
                ?? alerts.action(for: command, error: viewModel.error, hasContent: hasRows)
                ?? pickerAction(for: command)
                ?? rowsPane.action(for: command, hintsAtMoving: searchField.isFocused)
        }
    }

    /// Opening a result leaves the field, so that coming back finds the list's keys working.
    private var openAction: Action? {
        guard let open = presenter.action(for: .open, on: viewModel.selectedRow) else { return nil }
        return Action(open.hint) { [self] in
            searchField.isFocused = false
            // What is opened stays selected, whatever is still arriving above it.
            viewModel.moveSelection(by: 0)
            open.perform()
        }
    }

    private func pickerAction(for command: KeyCommand) -> Action? {
        switch command {
        case .previousChoice where viewModel.choices.count > 1:
            Action(presenter.wording.choiceName) { [viewModel] in viewModel.moveChoice(by: -1) }
        case .nextChoice where viewModel.choices.count > 1:
            Action { [viewModel] in viewModel.moveChoice(by: 1) }
        default:
            nil
        }
    }
}
