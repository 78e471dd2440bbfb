import FoundationEssentials

/// Removes the articles that are not saved, that every feed has dropped, and that were first seen long ago.
struct Pruner {
    static let defaultRetention: Duration = .seconds(90 * 86_400)
    private static let batchSize: Int = 300

    let database: Connection
    let now: Date

    /// Prunes a batch, and returns whether there may be more.
    func prune(keeping retention: Duration) throws -> Bool {
        let cutoff = now - retention / .seconds(1)
        try dropAbandonedFeeds(before: cutoff)

        let query: SQL =
            "SELECT feed, position FROM listings WHERE is_dropped AND first_seen <= \(cutoff) LIMIT \(Self.batchSize)"
        let expired = try database.rows(query) { (feed: $0.integer(), position: $0.integer()) }
        try ArticleWriter.write(to: database) { writer in
            for (feed, position) in expired {
                try database.run("DELETE FROM listings WHERE feed = \(feed) AND position = \(position)")
                try database.run("UPDATE stories SET owner = NULL WHERE position = \(position) AND owner = \(feed)")
                guard let id = try writer.removeIfUnwanted(at: position) else { continue }
                try database.run("INSERT OR IGNORE INTO pruned (id_digest) VALUES (\(digest(of: id)))")
            }
        }
        return expired.count == Self.batchSize
    }

    /// Marks an article read if it was pruned before, and returns whether it was.
    func markReadIfPruned(_ id: String) throws -> Bool {
        guard try database.hasRows("SELECT 1 FROM pruned WHERE id_digest = \(digest(of: id))") else { return false }
        try database.run("INSERT OR IGNORE INTO read_marks (id, read_at) VALUES (\(id), 0)")
        return true
    }

    /// A feed that nobody follows or looks at would otherwise never be seen to drop anything.
    private func dropAbandonedFeeds(before cutoff: Date) throws {
        let isAbandoned: SQL = "NOT is_followed AND last_attempt <= \(cutoff)"
        try database.run(
            "UPDATE listings SET is_dropped = TRUE WHERE feed IN (SELECT id FROM feeds WHERE \(isAbandoned))")
        try database.run("UPDATE feeds SET etag = NULL, last_modified = NULL, last_attempt = NULL WHERE \(isAbandoned)")
    }
}
