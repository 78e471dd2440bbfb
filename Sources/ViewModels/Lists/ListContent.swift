import Feeds
import FoundationEssentials
import Library
import Reactive

/// What a list shows for one request, once the service's rows have been joined to the stored ones.
struct ListContent<Choice: Hashable & Sendable, Row: Identifiable & Sendable> {
    var request: ListRequest<Choice>
    var window: RowWindow<Row>
    var state: LoadState
    var nextPage: Int?
    var date: Date?
}

extension ListSource {
    func content(
        of listing: FetchedRows<Choice, Row>, for request: ListRequest<Choice>, in span: RowSpan
    ) -> AnyPublisher<ListContent<Choice, Row>, Never> {
        let question = question(in: request)
        let pages = listing.pages(answering: question)
        let fetched = listing.rows(for: request, searchableText: searchableText)
        let state = listing.state(of: question)

        return rows(for: request, in: span, fetched: fetched)
            .map { (window: $0, state: state) }
            .catch { Just((window: RowWindow(rows: fetched), state: LoadState(isLoading: false, error: .init($0)))) }
            .map {
                ListContent(
                    request: request, window: $0.window, state: $0.state, nextPage: pages?.nextPage, date: pages?.date)
            }
            .eraseToAnyPublisher()
    }
}
