import Feeds

/// All that differs between one list and another. `ListModel` does the loading, paging, searching and failing.
@MainActor
package protocol ListSource {
    associatedtype Choice: Hashable & Sendable
    associatedtype Row: Identifiable & Sendable

    var choices: [Choice] { get }
    var service: Service { get }

    /// Whether a search only narrows this choice's rows. Otherwise it is a question for the service.
    func searchesWithin(_ choice: Choice) -> Bool
    func fetch(_ request: ListRequest<Choice>, page: Int, freshness: Freshness) -> Answers<Page<Row>>
    /// The text that a search is matched against when rows are narrowed.
    func searchableText(of row: Row) -> String
}

extension ListSource {
    /// The part of a request that the service has to answer.
    func question(in request: ListRequest<Choice>) -> ListRequest<Choice> {
        searchesWithin(request.choice) ? ListRequest(choice: request.choice) : request
    }
}
