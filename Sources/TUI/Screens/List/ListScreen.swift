import Feeds
import Reactive
import ViewModels

/// A picker, a search field, rows and a preview: the keys and the state of every list.
@MainActor
final class ListScreen<Presenter: ListPresenter>: Screen {
    let presenter: Presenter
    let searchField: TextField
    let rowList: RowList<Presenter.Source.Row> = RowList()
    private let queryBinding: AnyCancellable

    init(_ presenter: Presenter) {
        let model = presenter.model
        let field = TextField { [weak model] in model?.query = $0 }
        self.presenter = presenter
        searchField = field
        queryBinding = model.$query.assign(to: \.text, on: field)
    }

    var model: ListModel<Presenter.Source> { presenter.model }
    var changes: AnyPublisher<Void, Never> { model.objectWillChange.eraseToAnyPublisher() }
    var focusedField: TextField? { searchField.isFocused ? searchField : nil }

    var status: Status {
        let activity = model.search.isEmpty ? "Loading" : "Searching"
        let hasRows = !model.rows.isEmpty
        return Status(
            activity: model.isLoading && hasRows ? activity : nil, error: model.error, date: hasRows ? model.date : nil,
            credit: model.source.service.credit)
    }

    func action(for command: Command) -> Action? {
        switch command {
        case .search: Action("search") { [self] in searchField.isFocused = true }
        case .back where searchField.isFocused: Action("done") { [self] in searchField.isFocused = false }
        case .back where !model.query.isEmpty: Action("clear") { [model] in model.query = "" }
        case .refresh: Action { [model] in model.reload() }
        case .open: openAction
        default: presenter.action(for: command, on: model.selectedRow) ?? pickerAction(command) ?? moveAction(command)
        }
    }

    /// Opening a result leaves the field, so that coming back finds the list's keys working.
    var openAction: Action? {
        guard let open = presenter.action(for: .open, on: model.selectedRow) else { return nil }
        return Action(open.hint) { [self] in
            searchField.isFocused = false
            open.perform()
        }
    }

    private func pickerAction(_ command: Command) -> Action? {
        guard model.choices.count > 1 else { return nil }
        return switch command {
        case .previousChoice: Action("section") { [model] in model.moveChoice(by: -1) }
        case .nextChoice: Action { [model] in model.moveChoice(by: 1) }
        default: nil
        }
    }

    private func moveAction(_ command: Command) -> Action? {
        guard let offset = offset(for: command), !model.rows.isEmpty else { return nil }
        let hint = command == .up && searchField.isFocused ? "move" : nil
        return Action(hint) { [model] in model.moveSelection(by: offset) }
    }

    private func offset(for command: Command) -> Int? {
        switch command {
        case .up: -1
        case .down: 1
        case .pageUp: -rowList.pageSize
        case .pageDown, .readOn: rowList.pageSize
        case .halfPageUp: -max(1, rowList.pageSize / 2)
        case .halfPageDown: max(1, rowList.pageSize / 2)
        case .first: -model.rows.count
        case .last: model.rows.count
        default: nil
        }
    }
}
