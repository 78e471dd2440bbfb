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
    private let previewPane: PreviewPane<Presenter>
    private let sidebar: SidebarPane?
    private let widths: PassthroughSubject<Int, Never> = PassthroughSubject()
    private var cancellables: Set<AnyCancellable> = []

    init(_ presenter: Presenter, sidebar: SidebarPane? = nil, alerts: AlertPresenter, keymap: Keymap) {
        let viewModel = presenter.viewModel
        self.presenter = presenter
        self.viewModel = viewModel
        self.sidebar = sidebar
        self.alerts = alerts
        self.keymap = keymap
        rowsPane = RowsPane(presenter)
        previewPane = PreviewPane(presenter)
        searchField = TextField(queries: presenter.queryField) { [weak viewModel] in viewModel?.query = $0 }
        viewModel.$query.assign(to: \.text, on: searchField).store(in: &cancellables)

        widths.combineLatest(sidebar?.viewModel.$isOffered.eraseToAnyPublisher() ?? Just(false).eraseToAnyPublisher())
            .map { PaneLayout(width: $0, hasSidebar: $1) }
            .removeDuplicates()
            .sink { layout in
                viewModel.showsPreview = layout.previewWidth > 0
                sidebar?.viewModel.isBesideList = layout.sidebarWidth > 0
            }
            .store(in: &cancellables)
    }

    var changes: AnyPublisher<Void, Never> {
        let all = [
            viewModel.changes, alerts.viewModel.changes, presenter.substituteChanges, sidebar?.viewModel.changes,
        ]
        return Publishers.MergeMany(all.compactMap(\.self)).eraseToAnyPublisher()
    }

    var focusedField: TextField? { searchField.isFocused ? searchField : nil }

    var status: ScreenStatus {
        if let substitute = presenter.substitute { return substitute.status }
        let activity = viewModel.search.isEmpty ? "Loading" : "Searching"
        let (arrivals, wording) = (viewModel.arrivals, presenter.wording)
        return ScreenStatus(
            activity: viewModel.isLoading && hasRows ? activity : nil, error: wording.failure ?? viewModel.error,
            date: hasRows ? viewModel.date : nil,
            arrivals: arrivals.count == 0 ? nil : "↑ \(arrivals.count)\(arrivals.isPartial ? "+" : "") new",
            credits: viewModel.credits, advice: wording.advice, concernsFeeds: wording.concernsFeeds,
            concernsCatalogue: wording.concernsCatalogue)
    }

    func fit(to size: Size) {
        viewModel.screenful = size.height
        widths.send(size.width)
    }

    private var hasRows: Bool { !viewModel.rows.isEmpty }
    private var alert: Alert? { alerts.alert(for: viewModel.error, hasContent: hasRows) }

    /// The sidebar, while the keys go to it.
    private var focusedSidebar: SidebarPane? { sidebar?.hasFocus == true && !searchField.isFocused ? sidebar : nil }

    // MARK: Drawing

    func draw(in area: Rect, on frame: inout Frame) {
        var area = area
        ListHeader(presenter: presenter, searchField: searchField).draw(in: &area, on: &frame)
        if let substitute = presenter.substitute { return substitute.draw(in: area, on: &frame) }

        let layout = PaneLayout(
            width: area.width, hasSidebar: sidebar?.viewModel.isOffered == true, isCompact: presenter.isCompact)
        if let sidebar, layout.sidebarWidth > 0 {
            var pane = area.removeLeft(layout.sidebarWidth)
            frame.drawDivider(in: pane.removeRight(1))
            sidebar.draw(in: pane, hasFocus: focusedSidebar != nil, on: &frame)
        } else if let focusedSidebar {
            return focusedSidebar.draw(in: area, hasFocus: true, on: &frame)
        }

        if hasRows || rowsPane.selectedOffer != nil && alert == nil {
            drawRows(in: area, previewWidth: layout.previewWidth, on: &frame)
        } else {
            drawWithoutRows(in: area, on: &frame)
        }
    }

    private func drawRows(in area: Rect, previewWidth: Int, on frame: inout Frame) {
        var area = area
        let alert = alert
        let banner = area.removeBottom(alert?.bannerHeight(width: area.width, now: frame.now) ?? 0)
        frame.expire(after: .seconds(60))

        if let selection = viewModel.selection, viewModel.showsPreview, presenter.gridAspect == nil {
            var pane = area.removeRight(previewWidth)
            frame.drawDivider(in: pane.removeLeft(1))
            frame.onClick(in: pane) { [self] in openAction?.perform() }
            if rowsPane.selectedOffer == nil { previewPane.draw(selection: selection, in: pane, on: &frame) }
        }
        if !hasRows {
            var rest = area
            area = rest.removeTop(2).row(1)
            drawWithoutRows(in: rest, on: &frame)
        }
        rowsPane.draw(in: area, hasFocus: focusedSidebar == nil, on: &frame) { [self] opens in
            sidebar?.hasFocus = false
            if opens { openAction?.perform() }
        }
        frame.onScroll(in: area) { [rowsPane] in rowsPane.action(for: $0 < 0 ? .up : .down)?.perform() }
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

        if !searchField.isFocused, let action = sidebar?.action(for: command) { return action }

        let row = focusedSidebar == nil && rowsPane.selectedOffer == nil ? viewModel.selectedRow : nil
        return switch command {
        case .search: Action("search") { [self] in beginSearch() }
        case .back where searchField.isFocused: Action("done") { [searchField] in searchField.isFocused = false }
        case .back: presenter.action(for: .back, on: row) ?? clearAction
        case .refresh: Action { [viewModel] in viewModel.reload() }
        case .open: openAction ?? focusedField.map { field in Action { field.isFocused = false } }
        default:
            presenter.action(for: command, on: row)
                ?? alerts.action(for: command, error: viewModel.error, hasContent: hasRows)
                ?? pickerAction(for: command)
                ?? rowsPane.action(for: command, hintsAtMoving: searchField.isFocused)
                ?? (viewModel.showsPreview && hasRows ? previewPane.action(for: command) : nil)
        }
    }

    func action(forKey key: Key) -> Action? {
        searchField.action(forKey: key)
    }

    private func beginSearch() {
        sidebar?.hasFocus = false
        searchField.isFocused = true
    }

    private var clearAction: Action? {
        viewModel.query.isEmpty ? nil : Action("clear") { [viewModel] in viewModel.query = "" }
    }

    /// Opening a result leaves the field, so that coming back finds the list's keys working.
    private var openAction: Action? {
        let open = rowsPane.selectedOffer?.action ?? presenter.action(for: .open, on: viewModel.selectedRow)
        guard let open else { return nil }
        return Action(open.hint, help: open.help) { [self] in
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
