import Feeds
import Foundation
import Reactive

/// A picker, a search field and the rows that they lead to. Every list in the application is one of these.
@MainActor
package final class ListModel<Source: ListSource>: ObservableObject {
    package typealias Choice = Source.Choice
    package typealias Row = Source.Row
    private typealias Request = ListRequest<Choice>

    @Published package var choice: Choice
    @Published package var query: String

    @Published package private(set) var rows: [Row] = []
    /// An index into `rows`; nil only when there are none.
    @Published package private(set) var selection: Int?
    @Published package private(set) var error: ServiceError?
    @Published package private(set) var isLoading: Bool = true
    /// When the service gave these rows.
    package private(set) var date: Date?

    package let source: Source
    private let pageRequests: PassthroughSubject<PageRequest, Never> = PassthroughSubject()
    private var shown: Request?
    private var nextPage: Int?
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
            .scan(Listing<Choice, Row>()) { $0.applying($1) }
            .combineLatest(requests)
            .sink { [weak self] in self?.show($0, for: $1) }
            .store(in: &subscriptions)

        $selection.combineLatest($isLoading)
            .receive(on: scheduler)
            .sink { [weak self] _ in self?.loadMoreIfNearEnd() }
            .store(in: &subscriptions)
    }

    package var choices: [Choice] { source.choices }
    package var search: SearchText { shown?.search ?? .empty }
    package var hasMore: Bool { nextPage != nil }
    package var selectedRow: Row? { selection.map { rows[$0] } }

    /// A search that ignores the picker is dropped, or the choice would seem to do nothing.
    package func choose(_ choice: Choice) {
        if !source.searchesWithin(choice) { query = "" }
        self.choice = choice
    }

    /// Moves along the picker, and round from its end to its start.
    package func moveChoice(by offset: Int) {
        guard let index = choices.firstIndex(of: choice) else { return }
        choose(choices[(index + offset + choices.count) % choices.count])
    }

    package func select(_ index: Int) {
        selection = rows.isEmpty ? nil : min(max(0, index), rows.count - 1)
    }

    package func moveSelection(by offset: Int) {
        select((selection ?? 0) + offset)
    }

    package func reload() {
        pageRequests.send(PageRequest(number: 1, freshness: .latest))
    }

    package func loadMore() {
        guard let nextPage, !isLoading, error == nil else { return }
        pageRequests.send(PageRequest(number: nextPage, freshness: .recent))
    }

    private func loadMoreIfNearEnd() {
        let margin = 8
        if (selection ?? 0) + margin >= rows.count { loadMore() }
    }

    private func show(_ listing: Listing<Choice, Row>, for request: Request) {
        let question = source.question(in: request)
        let pages = listing.pages(answering: question)
        let state = listing.state(of: question)
        let arrived = listing.rows(for: request, searchableText: source.searchableText)

        // Arrivals leave the selection on its row; a new choice or search starts from the top.
        let selectedID = selectedRow?.id
        let index = request == shown ? arrived.firstIndex { $0.id == selectedID } ?? selection : 0

        shown = request
        nextPage = pages?.nextPage
        date = pages?.date
        selection = nil
        rows = arrived
        select(index ?? 0)
        error = state.error
        isLoading = state.isLoading
    }
}
