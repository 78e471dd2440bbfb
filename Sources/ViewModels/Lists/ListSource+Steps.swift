import Feeds
import Reactive

struct PageRequest {
    var number: Int
    var freshness: Freshness
    var isPoll: Bool = false
}

extension ListSource {
    /// Fetches a request's first page, and then whichever pages are asked for.
    func steps(
        answering request: ListRequest<Choice>, pageRequests: some Publisher<PageRequest, Never>
    ) -> AnyPublisher<FetchedRows<Choice, Row>.Step, Never> {
        pageRequests.prepend(PageRequest(number: 1, freshness: .recent))
            .map { page in
                let answers = page.isPoll ? poll(request) : fetch(request, page: page.number, freshness: page.freshness)
                return answers.loadEvents()
                    .map { FetchedRows.Step(request: request, page: page.number, event: $0) }
            }
            .switchToLatest()
            .eraseToAnyPublisher()
    }
}
