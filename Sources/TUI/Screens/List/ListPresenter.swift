import Foundation
import Reactive
import ViewModels

/// How one kind of row looks and what can be done with it. `ListScreen` does everything else.
@MainActor
protocol ListPresenter {
    associatedtype Source: ListSource

    var model: ListModel<Source> { get }
    var context: ScreenContext { get }
    var wording: ListWording { get }
    /// Fires for anything that is drawn and is not in `model`.
    var otherChanges: AnyPublisher<Void, Never> { get }

    /// What stands above the search field in place of the picker, on a list that has no choices.
    func header(width: Int) -> Prose?
    func title(of choice: Source.Choice) -> String
    func lines(for row: Source.Row, in setting: RowSetting) -> [Line]
    func preview(of row: Source.Row, width: Int, now: Date) -> Prose
    /// The row is nil when the list is empty.
    func action(for command: Command, on row: Source.Row?) -> Action?
}

extension ListPresenter {
    var otherChanges: AnyPublisher<Void, Never> { Empty().eraseToAnyPublisher() }

    func header(width: Int) -> Prose? { nil }
}

/// What a list calls its rows.
struct ListWording {
    var singular: String
    var plural: String
    var searchPrompt: String
    /// What to do next when the chosen list is empty.
    var whenEmpty: String
    /// Something to know about these rows, set into the rule above them.
    var note: String?
    /// Whether the status line should tell of refreshing and failing feeds.
    var concernsFeeds: Bool = false
}
