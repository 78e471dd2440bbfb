import CMalloc
import Feeds
import FoundationEssentials
import Reactive

extension Library {
    /// An edit waits behind no more than this many placements.
    private static let placementsAtOnce: Int = 400

    /// Reads a number that changes when an article is stored.
    package func latestArrival() -> Call<Int64?> {
        read(on: counter) { try $0.integer("SELECT max(number) FROM texts") }
    }

    /// Puts the articles that have arrived into groups. It reads on a connection of its own, so nothing waits for it.
    package func groupArticles(on worker: any Worker) -> Call<Void> {
        Deferred { [self] in
            let (queue, date) = (writer.queue.makeReadQueue(), scheduler.date)
            let changes = worker.run {
                Result { () throws(LibraryError) in
                    Self.changes(
                        fromGrouping: try queue.perform(.read) { try Placements(database: $0, now: date).reports() }
                            .get())
                }
            }
            return changes.flatMap { [self] in store($0, at: date) }
        }
        .flatMap { hasChanged in
            // Grouping takes many small blocks, which malloc would otherwise keep for good.
            worker.value { if hasChanged { malloc_trim(0) } }
        }
    }

    /// Takes an article out of its group, and keeps it out of any other.
    package func ungroup(_ article: Article) -> Call<Undo> {
        change { database, _ in
            try database.run("INSERT OR IGNORE INTO ungrouped VALUES (\(article.id))")
            return Undo(database.changeCount > 0 ? [.ungrouped(id: article.id)] : [])
        }
    }

    private nonisolated static func changes(fromGrouping reports: consuming [Report]) -> [Placements.Change] {
        let standings = Dictionary((copy reports).map { ($0.id, Placements.Standing($0)) }) { first, _ in first }
        return Grouper.group(reports).compactMap { report in
            guard let before = standings[report.id], before != Placements.Standing(report) else { return nil }
            return Placements.Change(report: report, before: before)
        }
    }

    /// Emits whether there was anything to store.
    private func store(_ changes: [Placements.Change], at date: Date) -> Call<Bool> {
        guard !changes.isEmpty else { return Just(false).setFailureType(to: LibraryError.self) }
        let writes = changes.batches(of: Self.placementsAtOnce).publisher
            .setFailureType(to: LibraryError.self)
            .concatMap { [self] batch in
                write(.write, then: {}, { database, _ in try Placements(database: database, now: date).store(batch) })
            }
        return writes.collect()
            .flatMap { [self] _ in
                write(.write, then: notifier.notify) { try Placements(database: $0, now: $1).forgetOldVectors() }
            }
            .map { true }
    }
}
