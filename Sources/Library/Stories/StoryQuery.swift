/// A filter as SQL that yields stories in order of position, so that a window stops as soon as it is full.
struct StoryQuery {
    /// Up to this many stories, collecting a scope's positions is quicker than testing each story in turn.
    private static let smallScope: Int = 4_000

    /// `FROM … WHERE …`, with the table `stories` among those named.
    let rows: SQL
    private let position: SQL
    private let database: Connection

    init(_ filter: EntryFilter, in database: Connection) throws {
        self.database = database
        var tables: SQL = "stories"
        var conditions: [SQL] = []
        let indexQuery = filter.search.indexQuery
        position = indexQuery == nil ? "stories.position" : "search.rowid"
        if let indexQuery {
            tables = "search CROSS JOIN stories ON stories.position = search.rowid"
            conditions.append("search MATCH \(indexQuery)")
        }
        if let since = filter.unreadSince {
            conditions.append("(stories.read_at IS NULL OR stories.read_at >= \(since))")
        }
        if filter.scope != .saved {
            conditions.append(Mutes.allowsStory)
        }
        // The plus keeps SQLite from repeating a search for each of the scope's positions.
        let tested: SQL = indexQuery == nil ? position : "+\(position)"
        let others = [try Self.condition(on: tested, for: filter.scope, in: database), filter.search.phraseCondition]
        rows = "FROM \(tables) WHERE \(SQL(all: conditions + others.compactMap(\.self)))"
    }

    func tally() throws -> Tally {
        let tally = try database.first("SELECT count(*), count(*) - count(stories.read_at) \(rows)") { row in
            Tally(total: row.count(), unread: row.count())
        }
        return tally ?? Tally(total: 0, unread: 0)
    }

    /// Positions, newest first.
    func window(at anchor: WindowAnchor, count: Int) throws -> RowWindow<Int64> {
        let count = min(max(count, 0), Int.max - 1)
        let (newer, older): ([Int64], [Int64]) =
            switch anchor {
            case .start: ([], try positions(downFrom: .max, limit: count + 1))
            case .end: (try positions(above: -1, limit: count + 1), [])
            case .around(let middle):
                (try positions(above: middle, limit: count + 1), try positions(downFrom: middle, limit: count + 1))
            }
        let newerCount = min(newer.count, max(count / 2, count - older.count))
        let olderCount = min(older.count, count - newerCount)
        return RowWindow(
            rows: Array(newer.prefix(newerCount).reversed()) + older.prefix(olderCount),
            hasEarlier: newer.count > newerCount, hasLater: older.count > olderCount)
    }

    private func positions(downFrom top: Int64, limit: Int) throws -> [Int64] {
        let query: SQL = "SELECT \(position) \(rows) AND \(position) <= \(top) ORDER BY 1 DESC LIMIT \(limit)"
        return try database.rows(query) { $0.integer() }
    }

    private func positions(above bottom: Int64, limit: Int) throws -> [Int64] {
        let query: SQL = "SELECT \(position) \(rows) AND \(position) > \(bottom) ORDER BY 1 LIMIT \(limit)"
        return try database.rows(query) { $0.integer() }
    }

    private static func condition(
        on position: SQL, for scope: EntryFilter.Scope, in database: Connection
    ) throws -> SQL? {
        guard scope != .everything else { return nil }
        guard scope != .saved else {
            return "\(position) IN (SELECT position FROM saved CROSS JOIN stories AS kept ON kept.id = saved.id)"
        }
        let isInScope = try scope.feedCondition()
        let listed: SQL = """
            SELECT listings.position FROM feeds CROSS JOIN listings ON listings.feed = feeds.id WHERE \(isInScope)
            """
        guard try database.hasRows("SELECT 1 FROM (\(listed) LIMIT 1 OFFSET \(smallScope))") else {
            return "\(position) IN (\(listed))"
        }
        return """
            EXISTS (SELECT 1 FROM listings CROSS JOIN feeds ON feeds.id = listings.feed
                WHERE listings.position = stories.position AND \(isInScope))
            """
    }
}

extension EntryFilter.Scope {
    /// Whether a row of `feeds` is in the scope.
    func feedCondition() throws -> SQL {
        switch self {
        case .everything: "TRUE"
        case .saved: "FALSE"
        case .following, .folder([]): "feeds.is_followed"
        case .folder(let names):
            "+feeds.id IN (SELECT feed FROM folders WHERE instr(path, \(FolderPath.text(of: names))) = 1)"
        case .feeds(let keys):
            """
            +feeds.id IN (SELECT feed FROM feed_keys
                WHERE key IN (SELECT value FROM json_each(\(try StoredJSON.text(of: keys.map(\.text))))))
            """
        }
    }
}
