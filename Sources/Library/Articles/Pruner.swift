import FoundationEssentials

/// Removes the articles that have no tag or note, are not saved, and that every feed dropped long ago.
struct Pruner {
    static let defaultRetention: Duration = .seconds(90 * 86_400)
    private static let batchSize: Int = 300

    let database: Connection
    let now: Date

    /// Prunes a batch, and returns whether there may be more.
    func prune(keeping retention: Duration) throws -> Bool {
        let clock = ClockCheck(database: database, now: now)
        guard try !clock.isInWrongYear() else { return false }
        try clock.mendFutureDates()

        try AnnotatedArticles(database: database).releaseBare()

        let cutoff = now - retention / .seconds(1)
        try dropAbandonedFeeds(before: cutoff)
        let query: SQL = """
            SELECT feed, position, title_digest, stated_date FROM listings
            WHERE is_dropped AND since <= \(cutoff) LIMIT \(Self.batchSize)
            """
        let expired = try database.rows(query) { row in
            (feed: row.integer(), position: row.integer(), title: row.integer(), date: row.date())
        }
        try ArticleWriter.write(to: database) { writer in
            for (feed, position, title, date) in expired {
                try database.run("DELETE FROM listings WHERE feed = \(feed) AND position = \(position)")
                try database.run("UPDATE stories SET owner = NULL WHERE position = \(position) AND owner = \(feed)")
                guard let id = try writer.removeIfUnwanted(at: position) else { continue }
                try PrunedArticles(database: database).add(id, title: title, date: date)
            }
        }
        return expired.count == Self.batchSize
    }

    /// A feed that nobody follows or looks at would otherwise never be seen to drop anything.
    private func dropAbandonedFeeds(before cutoff: Date) throws {
        let isAbandoned: SQL = "NOT is_followed AND max(last_attempt, coalesce(server_date, 0)) <= \(cutoff)"
        try database.run(
            "UPDATE listings SET is_dropped = TRUE WHERE feed IN (SELECT id FROM feeds WHERE \(isAbandoned))")
        try database.run("UPDATE feeds SET etag = NULL, last_modified = NULL, last_attempt = NULL WHERE \(isAbandoned)")
    }
}
