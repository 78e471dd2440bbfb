import Feeds
import FoundationEssentials
import Providers
import Reactive
import ViewModels

/// How one kind of row looks and what can be done with it. `ListScreen` does everything else.
@MainActor
protocol ListPresenter {
    associatedtype Source: ListSource

    var model: ListViewModel<Source> { get }
    var context: ScreenContext { get }
    var wording: ListWording { get }
    /// Fires for anything that is drawn and is not in `model`.
    var otherChanges: AnyPublisher<Void, Never> { get }
    /// What is shown in place of the rows for now, under the same picker and search field.
    var standIn: (any Screen)? { get }

    /// What stands above the search field in place of the picker, on a list that has no choices.
    func header(width: Int) -> Prose?
    func title(of choice: Source.Choice) -> String
    func lines(for row: Source.Row, in setting: RowLayout) -> [Line]
    func preview(of row: Source.Row, figure: Figure?, width: Int, now: Date) -> Prose
    /// For the row's thumbnail and its preview. The aspect is the width over the height that it is cropped to.
    func picture(of row: Source.Row) -> (address: WebAddress?, aspect: Double)?
    /// The shape of the tiles' pictures, while the list is a grid.
    var gridAspect: Double? { get }
    func tile(for row: Source.Row) -> Tile
    /// The row is nil when the list is empty.
    func action(for command: KeyCommand, on row: Source.Row?) -> Action?
}

extension ListPresenter {
    var otherChanges: AnyPublisher<Void, Never> { Empty().eraseToAnyPublisher() }

    var standIn: (any Screen)? { nil }
    var gridAspect: Double? { nil }

    func header(width: Int) -> Prose? { nil }
    func picture(of row: Source.Row) -> (address: WebAddress?, aspect: Double)? { nil }

    func tile(for row: Source.Row) -> Tile {
        Tile(picture: picture(of: row)?.address, title: model.source.searchableText(of: row), facts: Line())
    }
}

/// What a list calls its rows.
struct ListWording {
    var singular: String
    var plural: String
    var searchPrompt: String
    /// What the picker chooses.
    var choiceName: String = "section"
    /// What to do next when the chosen list is empty.
    var whenEmpty: String
    /// Something to know about these rows, set into the rule above them.
    var note: String?
    /// Whether the status line should tell of refreshing and failing feeds.
    var concernsFeeds: Bool = false
}
