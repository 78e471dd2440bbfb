import Reactive

/// What one dialog says and offers. `Dialog` draws it and moves through it.
@MainActor
protocol DialogPresenter {
    var title: String { get }
    /// The words in its empty text field, or nil if it has no field.
    var placeholder: String? { get }
    var isSecret: Bool { get }
    /// Whether the items are numbered from 1, so that typing a number chooses one.
    var isNumbered: Bool { get }
    var changes: AnyPublisher<Void, Never> { get }
    /// A fixed height keeps the field from jumping about as items come and go.
    var fixedHeight: Int? { get }

    func textChanged(to text: String)
    /// What stands between the field and the items.
    func message(width: Int, on frame: inout Frame) -> Prose
    var items: [DialogItem] { get }
    /// The dialog asks this about the key commands that the selected item has no action for.
    func action(for command: KeyCommand) -> Action?
}

extension DialogPresenter {
    var placeholder: String? { nil }
    var isSecret: Bool { false }
    var isNumbered: Bool { false }
    var fixedHeight: Int? { nil }
    var changes: AnyPublisher<Void, Never> { Empty().eraseToAnyPublisher() }

    func textChanged(to text: String) {}
    func message(width: Int, on frame: inout Frame) -> Prose { Prose(width: width) }
    var items: [DialogItem] { [] }
    func action(for command: KeyCommand) -> Action? { nil }
}

@MainActor
struct DialogItem: Identifiable {
    nonisolated let id: String
    var title: Line
    /// Whether a title that is too long goes on to more lines, where it would otherwise be cut.
    var wrapsTitle: Bool = false
    var detail: Line?
    var action: @MainActor (KeyCommand) -> Action?
}
