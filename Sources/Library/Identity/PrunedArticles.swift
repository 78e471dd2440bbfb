import FoundationEssentials

/// What is remembered of pruned articles: enough to tell one that comes back from another under its id.
struct PrunedArticles {
    let database: Connection

    func add(_ id: String, title: Int64, date: Date?) throws {
        try database.run(
            """
            INSERT OR REPLACE INTO pruned (id_digest, title_digest, stated_date)
            VALUES (\(digest(of: id)), \(title), \(date))
            """)
    }

    func contains(_ id: String) throws -> Bool {
        try database.hasRows("SELECT 1 FROM pruned WHERE id_digest = \(digest(of: id))")
    }

    /// Whether the id was that of an article with another date or, if either has none, another title.
    func hadAnother(than fingerprint: Fingerprint, id: String) throws -> Bool {
        try database.hasRows(
            """
            SELECT 1 FROM pruned WHERE id_digest = \(digest(of: id))
            AND NOT coalesce(stated_date = \(fingerprint.date), title_digest = \(fingerprint.title), TRUE)
            """)
    }

    /// Returns whether the article was pruned before.
    func noteReturn(of id: String) throws -> Bool {
        let query: SQL = "SELECT title_digest IS NULL FROM pruned WHERE id_digest = \(digest(of: id))"
        guard let isFromFormat1 = try database.first(query, { $0.flag() }) else { return false }
        // Format 1 promised that what it pruned would not come back unread.
        if isFromFormat1 { try database.run("INSERT OR IGNORE INTO read_marks (id, read_at) VALUES (\(id), 0)") }
        return true
    }
}
