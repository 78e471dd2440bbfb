import Feeds
import Reactive
import ViewModels

/// A picker, a search field, rows and a preview: the keys and the state of every list.
@MainActor
final class ListScreen<Presenter: ListPresenter>: Screen {
    let presenter: Presenter
    let searchField: TextField
    let rowList: RowList<Presenter.Source.Row> = RowList()
    let grid: TileGrid = TileGrid()
    private let queryBinding: AnyCancellable

    init(_ presenter: Presenter) {
        let model = presenter.model
        let field = TextField { [weak model] in model?.query = $0 }
        self.presenter = presenter
        searchField = field
        queryBinding = model.$query.assign(to: \.text, on: field)
    }

    var model: ListViewModel<Presenter.Source> { presenter.model }
    var changes: AnyPublisher<Void, Never> { model.changes.merge(with: presenter.otherChanges) }
    var focusedField: TextField? { searchField.isFocused ? searchField : nil }
    var trouble: AlertPresenter {
        AlertPresenter(error: model.error, hasContent: !model.rows.isEmpty, context: presenter.context)
    }

    var status: Status {
        if let standIn = presenter.standIn { return standIn.status }
        let activity = model.search.isEmpty ? "Loading" : "Searching"
        let hasRows = !model.rows.isEmpty
        let arrivals = model.arrivals
        return Status(
            activity: model.isLoading && hasRows ? activity : nil, error: model.error, date: hasRows ? model.date : nil,
            arrivals: arrivals.count == 0 ? nil : "↑ \(arrivals.count)\(arrivals.isPartial ? "+" : "") new",
            credits: model.source.services(behind: model.request), concernsFeeds: presenter.wording.concernsFeeds)
    }

    func action(for command: KeyCommand) -> Action? {
        let isLeavingField = command == .back && searchField.isFocused
        if !isLeavingField, let action = presenter.standIn?.action(for: command) { return action }
        return switch command {
        case .search: Action("search") { [self] in searchField.isFocused = true }
        case .back where searchField.isFocused: Action("done") { [self] in searchField.isFocused = false }
        case .back where !model.query.isEmpty: Action("clear") { [model] in model.query = "" }
        case .refresh: Action { [model] in model.reload() }
        case .open: openAction ?? (searchField.isFocused ? Action { [self] in searchField.isFocused = false } : nil)
        default:
            presenter.action(for: command, on: model.selectedRow) ?? trouble.action(for: command) ?? pickerAction(
                command)
                ?? moveAction(command)
        }
    }

    /// Opening a result leaves the field, so that coming back finds the list's keys working.
    var openAction: Action? {
        guard let open = presenter.action(for: .open, on: model.selectedRow) else { return nil }
        return Action(open.hint) { [self] in
            searchField.isFocused = false
            // What is opened stays selected, whatever is still arriving above it.
            model.moveSelection(by: 0)
            open.perform()
        }
    }

    private func pickerAction(_ command: KeyCommand) -> Action? {
        guard [.previousChoice, .nextChoice].contains(command), model.choices.count > 1 else { return nil }
        return switch command {
        case .previousChoice: Action(presenter.wording.choiceName) { [model] in model.moveChoice(by: -1) }
        case .nextChoice: Action { [model] in model.moveChoice(by: 1) }
        default: nil
        }
    }

    private func moveAction(_ command: KeyCommand) -> Action? {
        let count = model.rows.count
        let isGrid = presenter.gridAspect != nil
        let offset = isGrid ? grid.offset(for: command, count: count) : rowList.offset(for: command, count: count)
        guard let offset, count > 0 else { return nil }

        let hint = command == .up && searchField.isFocused ? "move" : nil
        return switch command {
        case .first: Action { [model] in model.selectFirst() }
        case .last: Action { [model] in model.selectLast() }
        case .up where isGrid && model.selection ?? 0 < -offset: Action(hint) {}
        default: Action(hint) { [model] in model.moveSelection(by: offset) }
        }
    }
}
