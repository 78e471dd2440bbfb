import Feeds
import Library
import Providers
import Reactive
import Search

/// All that differs between one list and another. `ListViewModel` does the loading, paging, searching and failing.
@MainActor
package protocol ListSource {
    associatedtype Choice: Hashable & Sendable
    associatedtype Row: Identifiable & Sendable

    var choices: [Choice] { get }
    /// Whoever should be credited for a request's rows.
    func services(behind request: ListRequest<Choice>) -> [Service]

    /// Whether a search only narrows this choice's rows. Otherwise it is a question for the service.
    func searchesWithin(_ choice: Choice) -> Bool
    /// Whether this choice has a bearing on what a search finds. By default it has if the search is within it.
    func shapesSearch(_ choice: Choice) -> Bool
    func fetch(_ request: ListRequest<Choice>, page: Int, freshness: Freshness) -> Answers<Page<Row>>
    /// Fetches the first page again, unasked. By default that is what a refresh does.
    func poll(_ request: ListRequest<Choice>) -> Answers<Page<Row>>
    /// The text that a search is matched against when rows are narrowed.
    func searchableText(of row: Row) -> String

    // The rest is for lists that have stored rows as well.

    /// Fires when the stored rows may have changed.
    var changes: AnyPublisher<Void, Never> { get }
    /// The stored rows of a span, followed by the fetched ones if that reaches their end. Asked at each keystroke.
    func rows(for request: ListRequest<Choice>, in span: RowSpan, fetched: [Row]) -> StoredRows<Row>
    /// How many rows are stored, when there are more than one span holds.
    func storedCount(for request: ListRequest<Choice>) -> AnyPublisher<Int?, Never>
    func position(of row: Row) -> Int64?
}

package typealias StoredRows<Row: Sendable> = AnyPublisher<RowWindow<Row>, LibraryError>

/// The part of a long list that is held in memory.
package struct RowSpan: Equatable {
    var anchor: WindowAnchor
    var count: Int = 100
}

extension ListSource {
    package var changes: AnyPublisher<Void, Never> { Empty().eraseToAnyPublisher() }

    package func rows(for request: ListRequest<Choice>, in span: RowSpan, fetched: [Row]) -> StoredRows<Row> {
        whole(fetched)
    }

    package func storedCount(for request: ListRequest<Choice>) -> AnyPublisher<Int?, Never> {
        Empty().eraseToAnyPublisher()
    }

    package func position(of row: Row) -> Int64? { nil }
    package func shapesSearch(_ choice: Choice) -> Bool { searchesWithin(choice) }

    package func poll(_ request: ListRequest<Choice>) -> Answers<Page<Row>> {
        fetch(request, page: 1, freshness: .latest)
    }

    /// A list that is short enough to hold all at once.
    func whole(_ rows: [Row]) -> StoredRows<Row> {
        Just(RowWindow(rows: rows)).setFailureType(to: LibraryError.self).eraseToAnyPublisher()
    }

    func narrowed(_ rows: [Row], by search: SearchText) -> [Row] {
        search.isEmpty ? rows : rows.filter { search.matches(searchableText(of: $0)) }
    }

    /// For a request that no service has a part in.
    var nothingToFetch: Answers<Page<Row>> { Empty().eraseToAnyPublisher() }

    /// The part of a request that the service has to answer.
    func question(in request: ListRequest<Choice>) -> ListRequest<Choice> {
        searchesWithin(request.choice) ? ListRequest(choice: request.choice) : request
    }
}
