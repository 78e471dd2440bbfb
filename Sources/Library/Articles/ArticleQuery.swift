import Search

/// A filter as SQL that yields articles in order of position, so that a window stops as soon as it is full.
struct ArticleQuery {
    /// Up to this many articles, collecting their positions is quicker than testing each article in turn.
    private static let smallSet: Int = 8_000
    /// Up to this many articles, reading their texts is quicker than asking the index about all articles.
    private static let tinySet: Int = 200

    /// The `FROM … WHERE …` clause that selects the articles. The table `stories` is among those that it names.
    let rows: SQL
    private let position: SQL
    /// A clause that finds more rows than are wanted, but sooner. Only a search with a long prefix has one.
    private let candidates: SQL?
    private let search: SearchText
    private let database: Connection

    init(_ filter: ArticleFilter, in database: Connection) throws {
        self.database = database
        search = filter.search

        var restrictions = try filter.restrictions()
        let sizes = try restrictions.map { restriction in
            try database.integer("SELECT count(*) FROM (\(restriction.members) LIMIT \(Self.smallSet + 1))") ?? 0
        }
        let smallest = sizes.enumerated().filter { $0.element <= Self.smallSet }.min { $0.element < $1.element }
        var members = smallest.map { restrictions.remove(at: $0.offset).members }
        let isListed = SQL(all: restrictions.map(\.condition) + (filter.includesMuted ? [] : [Mutes.allowsArticle]))

        let isTiny = smallest.map { $0.element <= Self.tinySet } ?? false
        guard filter.search.hasTerms, !isTiny else {
            if filter.search.hasTerms {
                members = try members.map { try Self.matching(filter.search, among: $0, in: database) }
            }
            position = "stories.position"
            let isMember: SQL = members.map { "stories.position IN (\($0))" } ?? "TRUE"
            rows = "FROM stories WHERE \(isMember) AND \(isListed)"
            candidates = nil
            return
        }
        // The plus keeps SQLite from repeating the search for each member.
        let isMember: SQL = members.map { "+search.rowid IN (\($0))" } ?? "TRUE"
        let matching: SQL = "FROM search CROSS JOIN stories ON stories.position = search.rowid WHERE search MATCH"
        let (exact, rough) = (search.indexQuery(using: \.indexQuery), search.indexQuery(using: \.roughIndexQuery))
        position = "search.rowid"
        rows = "\(matching) \(exact) AND \(isMember) AND \(isListed)"
        candidates = rough == exact ? nil : "\(matching) \(rough) AND \(isMember) AND \(isListed)"
    }

    private static func matching(_ search: SearchText, among members: SQL, in database: Connection) throws -> SQL {
        let positions = try database.rows(members) { $0.integer() }
            .filter { try search.matches(articleAt: $0, in: database) }
        return "SELECT value FROM json_each(\(try StoredJSON.text(of: positions)))"
    }

    func countArticles() throws -> ArticleCount {
        let count = try database.first("SELECT count(*), count(*) - count(stories.read_at) \(rows)") { row in
            ArticleCount(total: row.count(), unread: row.count())
        }
        return count ?? ArticleCount(total: 0, unread: 0)
    }

    /// Reads the positions of the articles in a window, newest first.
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

    /// FTS5 gathers every article with a long prefix before it yields the first, which is slow for a common word. But a
    /// common word is soon found among the candidates. This returns nil if the word proves rare, and so quick to
    /// gather.
    private func siftCandidates(in range: SQL, limit: Int) throws -> [Int64]? {
        guard let candidates else { return nil }
        var (found, misses): ([Int64], Int) = ([], 0)
        var isRare: Bool { misses > 16 + found.count }
        try database.scan("SELECT \(position) \(candidates) AND \(range)") { row in
            let position = row.integer()
            if try search.matches(articleAt: position, in: database) {
                found.append(position)
            } else {
                misses += 1
            }
            return found.count < limit && !isRare
        }
        return isRare ? nil : found
    }
}
