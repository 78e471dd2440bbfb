import FoundationEssentials

/// Which articles have been read. A mark needs no stored article, and outlives one.
struct ReadMarks {
    /// The date of a mark that came from another reader. A list of unread articles keeps those that were read just now.
    static let longAgo: Date = Date(timeIntervalSince1970: 0)

    let database: Connection

    func date(for id: String) throws -> Date? {
        try database.first("SELECT read_at FROM read_marks WHERE id = \(id)") { $0.date() }
    }

    func setRead(_ isRead: Bool, id: String, now: Date) throws -> Undo {
        let before = try date(for: id)
        guard isRead != (before != nil) else { return Undo() }
        try set(id, readAt: isRead ? now : nil)
        return Undo([.read(id: id, at: before)])
    }

    /// The marks share a number, so that undoing 100,000 of them needs no list.
    func markAll(_ filter: ArticleFilter, now: Date) throws -> Undo {
        let sweep = Int64.random(in: 0 ... .max)
        // A part of a list takes in the whole of each group that has its row there.
        let folded = filter.positions == nil ? nil : try FoldedList(filter, in: database)
        let articles = try folded?.articles() ?? ArticleQuery(filter, in: database).rows
        try database.run(
            """
            INSERT OR IGNORE INTO read_marks (id, read_at, sweep)
            SELECT stories.id, \(now), \(sweep) \(articles) AND +stories.read_at IS NULL ORDER BY stories.id
            """)
        return Undo(database.changeCount > 0 ? [.sweep(sweep, count: database.changeCount)] : [])
    }

    func set(_ id: String, readAt date: Date?) throws {
        guard let date else { return try database.run("DELETE FROM read_marks WHERE id = \(id)") }
        try database.run("INSERT OR REPLACE INTO read_marks (id, read_at) VALUES (\(id), \(date))")
    }

    func remove(sweep: Int64) throws {
        try database.run("DELETE FROM read_marks WHERE sweep = \(sweep)")
    }
}
