import Feeds
import FoundationEssentials

/// Reads the latest articles for the grouper, and stores where it puts them.
struct Placements {
    /// What the grouper did with one article.
    struct Change: Sendable {
        let report: Report
        let before: Standing
    }

    struct Standing: Equatable, Sendable {
        let place: Report.Place
        let electedSize: Int

        init(_ report: Report) {
            (place, electedSize) = (report.place, report.electedSize)
        }
    }

    /// Only so many of the newest articles are compared, which bounds the time, the memory and the vectors on disk.
    static let limit: Int = 20_000
    private static let horizon: TimeInterval = 31 * 86_400
    /// When the article in a row of `stories` was first listed.
    static let arrival: SQL = "(SELECT min(since) FROM listings WHERE listings.position = stories.position)"
    static let isUngrouped: SQL = "EXISTS (SELECT 1 FROM ungrouped WHERE ungrouped.id = stories.id)"

    let database: Connection
    let now: Date

    // MARK: Reading

    /// Reads the articles that are compared, or none if all of them have their places.
    func reports() throws -> [Report] {
        let first = try firstPosition()
        let isPending: SQL = "position >= \(first) AND position NOT IN (SELECT position FROM vectors)"
        let query: SQL = "SELECT position, link, source, title, summary FROM \(ArticleTable.tables) WHERE \(isPending)"
        let pending = try database.rows(query) { row in
            let position = row.integer()
            return Report(
                id: position, date: ArticlePosition.date(of: position),
                outlet: Outlet(link: row.address(), source: row.text()),
                vector: TermVector(title: row.text(), summary: row.optionalText()))
        }
        return pending.isEmpty ? [] : try placedReports(from: first) + pending
    }

    private func placedReports(from first: Int64) throws -> [Report] {
        let query: SQL = """
            SELECT position, outlet, terms, elected_size, \(Self.isUngrouped), group_id
            FROM vectors CROSS JOIN placements USING (position) CROSS JOIN stories USING (position)
            WHERE position >= \(first)
            """
        return try database.rows(query) { row in
            let position = row.integer()
            var report = Report(
                id: position, date: ArticlePosition.date(of: position), outlet: Outlet(number: row.integer()),
                vector: TermVector(data: row.data()), electedSize: min(max(0, row.count()), Self.limit))
            report.place = row.flag() ? .apart : row.optionalInteger().map(Report.Place.group) ?? .alone
            return report
        }
    }

    private func firstPosition() throws -> Int64 {
        let query: SQL = "SELECT position FROM stories ORDER BY position DESC LIMIT 1 OFFSET \(Self.limit - 1)"
        return max(try database.integer(query) ?? 0, ArticlePosition.first(at: now - Self.horizon))
    }

    // MARK: Writing

    /// An article that has gone meanwhile, or that another process has placed, is passed over.
    func store(_ changes: [Change]) throws {
        for change in changes {
            if change.before.place == .pending { try insert(change.report) }
            if case .group(let group) = change.report.place { try update(change, in: group) }
        }
    }

    /// Drops all that is known of the articles that are no longer compared, but for the groups that they are in.
    func forgetOldVectors() throws {
        let first = try firstPosition()
        let old: SQL = "SELECT position FROM vectors WHERE position < \(first)"
        try database.run("DELETE FROM placements WHERE position IN (\(old)) AND group_id IS NULL")
        try database.run("DELETE FROM vectors WHERE position < \(first)")
    }

    private func insert(_ report: Report) throws {
        let article: SQL = "FROM stories WHERE position = \(report.id)"
        try database.run(
            """
            INSERT OR IGNORE INTO placements (position, outlet, arrived_at, placed_at)
            SELECT position, \(report.outlet.number), coalesce(\(Self.arrival), \(now)), \(now) \(article)
            """)
        try database.run(
            "INSERT OR IGNORE INTO vectors SELECT position, \(SQL.Value.blob(report.vector.data)) \(article)")
    }

    private func update(_ change: Change, in group: Int64) throws {
        let isThis: SQL = "position = \(change.report.id)"
        switch change.before.place {
        case .pending:
            try database.run("UPDATE placements SET group_id = \(group) WHERE \(isThis) AND group_id IS NULL")
        case .alone where change.report.id == group:
            try database.run("UPDATE placements SET group_id = \(group) WHERE \(isThis)")
        case .alone:
            try merge(change.report.id, into: group, where: isThis)
        case .group(let former) where former != group:
            // This takes along the members that are too old to be compared, and those that the user has taken out.
            try merge(former, into: group, where: "group_id = \(former)")
        case .group, .apart:
            break
        }
        guard change.report.electedSize != change.before.electedSize else { return }
        // A lead that is chosen again has led since it was first chosen.
        let latest: SQL = "SELECT max(elected_at) FROM placements WHERE group_id = \(group)"
        try database.run(
            """
            UPDATE placements SET elected_size = \(change.report.electedSize),
                elected_at = iif(elected_at = (\(latest)), elected_at, \(now)) WHERE \(isThis)
            """)
    }

    private func merge(_ former: Int64, into group: Int64, where isMember: SQL) throws {
        try database.run(
            "UPDATE placements SET group_id = \(group), former_group = \(former), merged_at = \(now) WHERE \(isMember)"
        )
    }
}
