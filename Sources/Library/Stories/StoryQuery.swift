import Feeds

/// A filter as SQL that yields stories in order of position, so that a window stops as soon as it is full.
struct StoryQuery {
    /// Up to this many stories, collecting a scope's positions is quicker than testing each story in turn.
    private static let smallScope: Int = 8_000
    /// Up to this many, reading their texts is quicker than asking the index about all stories.
    private static let tinyScope: Int = 200

    /// `FROM … WHERE …`, with the table `stories` among those named.
    let rows: SQL
    private let position: SQL
    /// For a search with a long prefix: more rows than are wanted, found sooner, and the test of each.
    private let candidates: (rows: SQL, isWanted: SQL)?
    private let database: Connection

    init(_ filter: EntryFilter, in database: Connection) throws {
        self.database = database
        let (search, members) = (filter.search, try filter.scope.positions())
        let size = try members.flatMap { members in
            try database.first("SELECT count(*) FROM (\(members) LIMIT \(Self.smallScope + 1))") { $0.count() }
        }
        let usesIndex = search.hasTerms && (size ?? .max) > Self.tinyScope
        position = usesIndex ? "search.rowid" : "stories.position"

        var conditions: [SQL] = filter.scope == .saved ? [] : [Mutes.allowsStory]
        if let since = filter.unreadSince {
            conditions.append("(stories.read_at IS NULL OR stories.read_at >= \(since))")
        }
        if let members, let size, size <= Self.smallScope {
            // The plus keeps SQLite from repeating the search for each of the scope's positions.
            conditions.append(usesIndex ? "+search.rowid IN (\(members))" : "stories.position IN (\(members))")
        } else {
            conditions.append(try filter.scope.storyCondition())
        }
        let isListed = SQL(all: conditions)

        guard usesIndex else {
            rows = "FROM stories WHERE \(isListed) AND \(search.textCondition { _ in true })"
            candidates = nil
            return
        }
        let matching: SQL = "FROM search CROSS JOIN stories ON stories.position = search.rowid WHERE search MATCH"
        let (exact, rough) = (search.indexQuery(using: \.indexQuery), search.indexQuery(using: \.roughIndexQuery))
        let isWanted = search.textCondition { $0.isPhrase || $0.isLongPrefix }
        rows = "\(matching) \(exact) AND \(isListed) AND \(search.textCondition(for: \.isPhrase))"
        candidates = rough == exact ? nil : ("\(matching) \(rough) AND \(isListed)", isWanted)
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
        try positions(in: "\(position) <= \(top) ORDER BY 1 DESC", limit: limit)
    }

    private func positions(above bottom: Int64, limit: Int) throws -> [Int64] {
        try positions(in: "\(position) > \(bottom) ORDER BY 1", limit: limit)
    }

    private func positions(in range: SQL, limit: Int) throws -> [Int64] {
        try siftCandidates(in: range, limit: limit)
            ?? database.rows("SELECT \(position) \(rows) AND \(range) LIMIT \(limit)") { $0.integer() }
    }

    /// FTS5 gathers every story with a long prefix before it yields the first, which is slow for a common word. But a
    /// common word is soon found among the candidates. Gives nil if it proves rare, and so quick to gather.
    private func siftCandidates(in range: SQL, limit: Int) throws -> [Int64]? {
        guard let candidates else { return nil }
        var (found, misses): ([Int64], Int) = ([], 0)
        var isRare: Bool { misses > 16 + 3 * found.count }
        try database.scan("SELECT \(position), \(candidates.isWanted) \(candidates.rows) AND \(range)") { row in
            let position = row.integer()
            if row.flag() {
                found.append(position)
            } else {
                misses += 1
            }
            return found.count < limit && !isRare
        }
        return isRare ? nil : found
    }
}
