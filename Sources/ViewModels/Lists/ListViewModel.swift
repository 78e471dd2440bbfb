import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive
import Search

/// A picker, a search field and the rows that they lead to. Every list in the application is one of these.
@MainActor
package final class ListViewModel<Source: ListSource>: ObservableObject {
    package typealias Choice = Source.Choice
    package typealias Row = Source.Row
    package typealias Request = ListRequest<Choice>

    @Published package var choice: Choice
    @Published package var query: String

    @Published package private(set) var rows: [Row] = []
    @Published package private(set) var error: ServiceError?
    @Published package private(set) var isLoading: Bool = true
    @Published var cursor: ListCursor<Row> = ListCursor()
    @Published private var storedCount: Int?

    package let source: Source
    /// Set by a command, which wants the list from its top and not the part round the selection.
    var fixedSpan: RowSpan?
    let rereads: PassthroughSubject<Void, Never> = PassthroughSubject()
    private let pageRequests: PassthroughSubject<PageRequest, Never> = PassthroughSubject()
    private var shown: ListContent<Choice, Row>?
    private var isFilling: Bool = true
    private var subscriptions: Set<AnyCancellable> = []

    package init(_ source: Source, choice: Choice, query: String = "", scheduler: any Scheduler) {
        self.source = source
        self.choice = choice
        self.query = query

        let requests = $choice.combineLatest($query)
            .map { Request(choice: $0, search: SearchText($1)) }
            .removeDuplicates()

        requests.map(source.question)
            .debounceTyping(scheduler: scheduler)
            .removeDuplicates()
            .map { [pageRequests] in source.steps(answering: $0, pageRequests: pageRequests) }
            .switchToLatest()
            .scan(FetchedRows<Choice, Row>()) { $0.applying($1) }
            .combineLatest(requests, rereads.merge(with: source.changes).prepend(()))
            .map { [unowned self] listing, request, _ in
                source.content(of: listing, for: request, in: span(for: request))
            }
            .switchToLatest()
            .sink { [unowned self] in show($0) }
            .store(in: &subscriptions)

        // Counting waits a moment, so as not to compete with the rows or be started for every letter of a word.
        requests.map {
            Just($0).delay(for: .milliseconds(60), scheduler: scheduler).flatMap(source.storedCount).prepend(nil)
        }
        .switchToLatest()
        .assign(to: &$storedCount)

        $cursor.receive(on: scheduler)
            .sink { [unowned self] _ in stayAheadOfSelection() }
            .store(in: &subscriptions)
    }

    /// The request that `rows` answer, which trails the inputs for as long as the library takes.
    package var request: Request { shown?.request ?? Request(choice: choice) }
    package var search: SearchText { request.search }
    /// When the rows were fetched.
    package var date: Date? { shown?.date }
    package var hasMore: Bool { shown?.nextPage != nil }

    /// How long the whole list is, or nil while that is being counted.
    package var count: Int? {
        cursor.window.hasEarlier || cursor.window.hasLater ? storedCount : rows.count
    }

    package func reload() {
        pageRequests.send(PageRequest(number: 1, freshness: .latest))
    }

    package func loadMore() {
        guard let number = shown?.nextPage, !isLoading, error == nil else { return }
        load(PageRequest(number: number, freshness: .recent))
    }

    /// The pipeline says that it is loading only once the library has answered, which is too late to stop a second call.
    func load(_ page: PageRequest) {
        isLoading = true
        pageRequests.send(page)
    }

    private func span(for request: Request) -> RowSpan {
        fixedSpan ?? RowSpan(anchor: request == shown?.request ? cursor.anchor(position: source.position) : .start)
    }

    private func stayAheadOfSelection() {
        guard fixedSpan == nil else { return }
        if cursor.isNearWindowEdge {
            rereads.send()
        } else if cursor.isNearListEnd {
            loadMore()
        }
    }

    private func show(_ content: ListContent<Choice, Row>) {
        var cursor = cursor
        if content.request != shown?.request {
            cursor = ListCursor()
            isFilling = content.window.rows.isEmpty || !content.request.search.isEmpty
        }
        isFilling = isFilling && content.state.isLoading
        cursor.show(content.window, isFilling: isFilling)

        shown = content
        rows = content.window.rows
        self.cursor = cursor
        error = content.state.error
        isLoading = content.state.isLoading
    }
}
