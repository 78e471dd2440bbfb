import Feeds
import FoundationEssentials
import Reactive

/// How a list ended up, for a command that prints it once. Stored rows can come with an error.
package struct ListOutcome<Row> {
    package var rows: [Row]
    package var error: ServiceError?
    /// When the service gave the rows.
    package var date: Date?
}

extension ListViewModel {
    /// Emits once loading has ended, having paged until there are `limit` rows. With no limit, that is one page.
    package func outcome(limit: Int?, scheduler: any Scheduler) -> AnyPublisher<ListOutcome<Row>, Never> {
        fixedSpan = RowSpan(anchor: .start, count: min(limit ?? .max, 1_000_000))
        rereads.send()
        return
            $isLoading
            .receive(on: scheduler)
            .compactMap { _ in self.outcomeOrLoadMore(limit: limit) }
            .first()
            .eraseToAnyPublisher()
    }

    private func outcomeOrLoadMore(limit: Int?) -> ListOutcome<Row>? {
        guard !isLoading else { return nil }
        if let limit, rows.count < limit, hasMore, error == nil {
            loadMore()
            return nil
        }
        return ListOutcome(rows: Array(rows.prefix(limit ?? rows.count)), error: error, date: date)
    }
}
