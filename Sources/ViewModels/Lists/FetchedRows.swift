import Feeds
import Providers

/// What the service has said so far. It keeps the picker's rows while a search is shown, so that typing and deleting
/// both have something to narrow at once.
struct FetchedRows<Choice: Hashable & Sendable, Row: Identifiable & Sendable> {
    /// One step in the loading of one page.
    struct Event {
        var request: ListRequest<Choice>
        var page: Int
        var load: LoadEvent<Page<Row>>
    }

    /// Rises whenever the rows change, which a request that only fills the library never makes them do.
    private(set) var revision: Int = 0
    private var asked: ListRequest<Choice>?
    private var state: LoadState = LoadState()
    private var browsed: Pages<Choice, Row>?
    private var found: Pages<Choice, Row>?

    func applying(_ event: Event) -> FetchedRows {
        var next = self
        next.asked = event.request
        next.state.apply(event.load)
        if case .answered(let answer) = event.load {
            var pages = pages(answering: event.request) ?? Pages(request: event.request)
            pages.set(page: event.page, to: answer)
            let slot = event.request.search.isEmpty ? \FetchedRows.browsed : \.found
            next[keyPath: slot] = pages
            if !pages.rows.isEmpty || self[keyPath: slot]?.rows.isEmpty == false { next.revision += 1 }
        }
        return next
    }

    /// A request that has not been asked yet, because typing has not paused, counts as loading.
    func state(of request: ListRequest<Choice>) -> LoadState {
        asked == request ? state : LoadState()
    }

    func pages(answering request: ListRequest<Choice>) -> Pages<Choice, Row>? {
        [browsed, found].lazy.compactMap { $0 }.first { $0.request == request }
    }

    /// The last search's rows for a choice, or else the choice's own.
    func latestRows(of choice: Choice) -> [Row] {
        [found, browsed].lazy.compactMap { $0 }.first { $0.request.choice == choice }?.rows ?? []
    }

    /// The picker's rows that match, and under them the service's answer or, until there is one, what matches of the
    /// last.
    func rows(for request: ListRequest<Choice>, where matches: (Row) -> Bool) -> [Row] {
        guard !request.search.isEmpty else { return pages(answering: request)?.rows ?? [] }
        return [browsed, found]
            .compactMap { $0?.request.choice == request.choice ? $0 : nil }
            .flatMap { pages in
                pages.request == request ? pages.rows : pages.rows.filter(matches)
            }
            .distinct(by: \.id)
    }
}
