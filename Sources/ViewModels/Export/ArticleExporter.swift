import Feeds
import Library
import Reactive

/// Reads articles for other programs, from the library alone. A long list comes in batches, so it is never all in memory.
@MainActor
package struct ArticleExporter {
    private static let batchSize: Int = 200

    private let library: Library
    private let worker: any Worker

    package init(library: Library, worker: any Worker) {
        self.library = library
        self.worker = worker
    }

    /// Emits the article that a short id or a link names, with its whole text.
    package func record(named name: String) -> Library.Call<ArticleRecord?> {
        library.row(named: name).flatMap { row in batch(of: row.map { [$0] } ?? [], withText: true).map(\.first) }
    }

    package func records(of rows: [ArticleRow], withText: Bool) -> Library.Call<[ArticleRecord]> {
        rows.batches(of: Self.batchSize).publisher
            .setFailureType(to: LibraryError.self)
            .concatMap { batch(of: $0, withText: withText) }
    }

    package func records(matching filter: ArticleFilter, limit: Int?, withText: Bool) -> Library.Call<[ArticleRecord]> {
        Deferred {
            // Each batch asks for the next once it has been passed on.
            let rest = CurrentValueSubject<(ArticleFilter, Int), LibraryError>((filter, limit ?? .max))
            return rest.concatMap { filter, limit in
                library.rows(matching: filter, at: .start, count: min(limit, Self.batchSize)).flatMap { window in
                    batch(of: window.rows, withText: withText).handleEvents(receiveCompletion: { completion in
                        guard case .finished = completion, window.hasLater, limit > window.rows.count,
                            let last = window.rows.last?.position
                        else { return rest.send(completion: .finished) }
                        rest.send((filter.continuing(after: last), limit - window.rows.count))
                    })
                }
            }
        }
        .eraseToAnyPublisher()
    }

    private func batch(of rows: [ArticleRow], withText: Bool) -> Library.Call<[ArticleRecord]> {
        library.details(of: rows.map(\.article), withText: withText).flatMap { [worker] details in
            worker.value { zip(rows, details).map(ArticleRecord.init) }
        }
    }
}

extension ArticleFilter {
    /// The part of the list that comes after a position which is not its last.
    fileprivate func continuing(after position: Int64) -> ArticleFilter {
        var rest = self
        let range = order == .newestFirst ? .min...(position - 1) : (position + 1)...Int64.max
        rest.positions = positions?.clamped(to: range) ?? range
        return rest
    }
}
