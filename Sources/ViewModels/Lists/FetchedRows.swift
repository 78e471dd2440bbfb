import Feeds
import FoundationEssentials
import Providers

/// What the service has said so far. It keeps the picker's rows while a search is shown, so that typing and deleting
/// both have something to narrow at once.
struct FetchedRows<Choice: Hashable & Sendable, Row: Identifiable & Sendable> {
    struct Step {
        var request: ListRequest<Choice>
        var page: Int
        var event: LoadEvent<Page<Row>>
    }

    private var asked: ListRequest<Choice>?
    private var state: LoadState = LoadState()
    private var browsed: Pages<Choice, Row>?
    private var found: Pages<Choice, Row>?

    func applying(_ step: Step) -> FetchedRows {
        var listing = self
        listing.asked = step.request
        listing.state.apply(step.event)
        if case .answered(let answer) = step.event {
            var pages = pages(answering: step.request) ?? Pages(request: step.request)
            pages.set(page: step.page, to: answer)
            if step.request.search.isEmpty {
                listing.browsed = pages
            } else {
                listing.found = pages
            }
        }
        return listing
    }

    /// A question that has not been asked yet, because typing has not paused, counts as loading.
    func state(of question: ListRequest<Choice>) -> LoadState {
        asked == question ? state : LoadState()
    }

    func pages(answering question: ListRequest<Choice>) -> Pages<Choice, Row>? {
        [browsed, found].lazy.compactMap { $0 }.first { $0.request == question }
    }

    /// The picker's rows that match, and under them the service's answer or, until there is one, what matches of the last.
    func rows(for request: ListRequest<Choice>, searchableText: (Row) -> String) -> [Row] {
        guard !request.search.isEmpty else { return pages(answering: request)?.rows ?? [] }
        return [browsed, found]
            .compactMap { $0?.request.choice == request.choice ? $0 : nil }
            .flatMap { pages in
                pages.request == request ? pages.rows : pages.rows.filter { request.search.matches(searchableText($0)) }
            }
            .distinct()
    }
}
