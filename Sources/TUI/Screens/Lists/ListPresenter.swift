import Feeds
import FoundationEssentials
import Reactive
import ViewModels

/// How one kind of row looks and which keys act on it. `ListScreen` does everything else.
@MainActor
protocol ListPresenter {
    associatedtype Choice: Hashable & Sendable
    associatedtype Row: Identifiable & Sendable
    associatedtype ViewModel: ListViewModel<Choice, Row>

    var viewModel: ViewModel { get }
    var wording: ListWording { get }
    /// What is shown in place of the rows for now, under the same picker and search field.
    var substitute: (any Screen)? { get }
    /// Fires before anything changes that the substitute screen draws.
    var substituteChanges: AnyPublisher<Void, Never> { get }

    /// The help with what is typed, where the search field takes a query.
    var queryField: QueryFieldViewModel? { get }

    /// What stands above the search field in place of the picker, on a list that has no choices.
    func header(width: Int) -> Prose?
    func title(of choice: Choice) -> String
    func lines(for row: Row, in layout: RowLayout) -> [Line]
    /// Whether the lines and the headings change only when the rows do, and so can be kept from frame to frame.
    var drawsFromRowsAlone: Bool { get }
    /// Whether each row is one line, with no thumbnail and no gap.
    var isCompact: Bool { get }
    /// The heading that each of the view model's rows comes under, in a pane of this height.
    func headings(height: Int, now: Date) -> [String?]
    /// The rows that a key would act on together.
    var range: ClosedRange<Int>? { get }
    /// A last row that is none of the list's, such as the offer to search the web.
    var offer: ListOffer? { get }

    func preview(of row: Row, figure: Figure?, width: Int, now: Date) -> Prose
    /// The user has begun to scroll the preview, so it should now be whole.
    func completePreview()
    /// The picture in the row's thumbnail and its preview. The aspect is the width over the height that it is cropped
    /// to.
    func picture(of row: Row) -> (address: WebAddress?, aspect: Double)?
    /// The host of the feed that gave the row, which decides whether its picture may be a local one.
    func feedHost(of row: Row) -> String?

    /// The shape of the tiles' pictures, while the list is a grid.
    var gridAspect: Double? { get }
    func tile(for row: Row) -> Tile

    /// The row is nil when the list is empty.
    func action(for command: KeyCommand, on row: Row?) -> Action?
}

extension ListPresenter {
    var substitute: (any Screen)? { nil }
    var substituteChanges: AnyPublisher<Void, Never> { Empty().eraseToAnyPublisher() }
    var gridAspect: Double? { nil }
    var queryField: QueryFieldViewModel? { nil }
    var drawsFromRowsAlone: Bool { false }
    var isCompact: Bool { false }
    var range: ClosedRange<Int>? { nil }
    var offer: ListOffer? { nil }

    func headings(height: Int, now: Date) -> [String?] { [] }

    func completePreview() {}

    func header(width: Int) -> Prose? { nil }

    func picture(of row: Row) -> (address: WebAddress?, aspect: Double)? { nil }

    func feedHost(of row: Row) -> String? { nil }

    func tile(for row: Row) -> Tile { Tile(picture: picture(of: row)?.address, title: "", facts: Line()) }

    func figure(of row: Row, columns: Int, rows: Int, in plan: PicturePlan) -> Figure? {
        guard let picture = picture(of: row) else { return nil }
        let room = FigureRoom(for: [picture.address], feedHost: feedHost(of: row), maximumRows: rows, in: plan)
        return room.figure(picture.address, aspect: picture.aspect, columns: columns)
    }
}

struct ListOffer {
    var title: String
    var action: Action
}

/// What a list calls its rows.
struct ListWording {
    /// What an empty list says: how things stand, and what to press next.
    typealias EmptyState = (state: String, advice: KeyAdvice)

    static var nothingUnread: EmptyState { ("Nothing is unread here.", "Press \(.unreadOnly) to show everything.") }

    var singular: String
    var plural: String
    var searchPrompt: String
    /// What the picker chooses.
    var choiceName: String = "section"
    var whenEmpty: EmptyState
    /// Something to know about these rows, which is set into a rule above them.
    var note: String?
    /// How the list is filtered and ordered, where that is not as usual.
    var qualifiers: [String] = []
    /// Why the list's feed was not fetched when it was last tried.
    var failure: ServiceError?
    var advice: [KeyAdvice] = []
    /// Whether the status line should tell of refreshing and failing feeds.
    var concernsFeeds: Bool = false
    /// Whether the rows come from the built-in publishers.
    var concernsCatalogue: Bool = false
    /// Whether the list is empty by the user's own choice, which then explains more than a failure to fetch would.
    var hidesAllRows: Bool = false
}

extension Action {
    /// The action that limits a list to what is unread. Only the way back has a hint.
    static func toggleUnreadOnly(isOn: Bool, perform: @escaping @MainActor () -> Void) -> Action {
        isOn ? Action("show all", perform: perform) : Action(help: "unread only", perform: perform)
    }
}
