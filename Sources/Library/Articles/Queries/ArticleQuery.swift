import Search

/// A filter as SQL.
struct ArticleQuery {
    private let branches: [QueryBranch]
    private let database: Connection

    /// The `FROM … WHERE …` clause that selects the articles. The table `stories` is among those that it names.
    var rows: SQL {
        if branches.count == 1, let only = branches.first { return only.rows }
        let found = SQL(joining: branches.map { "SELECT stories.position \($0.rows)" }, with: " UNION ALL ")
        return "FROM stories WHERE stories.position IN (\(found))"
    }

    /// Selects the articles of a filter that also meet a condition.
    init(_ filter: ArticleFilter, and wanted: Condition = .always, in database: Connection) throws {
        let hidden = filter.includesMuted ? nil : try Mutes(database: database).queries()
        try self.init(filter, and: wanted, unless: hidden, in: database)
    }

    /// Selects the articles that the mutes that are queries take from a filter. It fails if there are no such mutes.
    init?(mutedIn filter: ArticleFilter, in database: Connection) throws {
        guard !filter.includesMuted, let hidden = try Mutes(database: database).queries() else { return nil }
        try self.init(filter, and: hidden, unless: nil, in: database)
    }

    private init(_ filter: ArticleFilter, and wanted: Condition, unless hidden: Condition?, in database: Connection)
        throws
    {
        let time = QueryTime(askedAt: filter.askedAt, in: database)
        self.database = database
        let unread = filter.unreadSince.map(Restriction.init(unreadSince:))
        let scoped = try filter.scope.restriction(askedAt: filter.askedAt, in: database)
        var restrictions = [unread, scoped].compactMap(\.self)
        let shortlist = try Shortlist.shortest(of: restrictions.memberLists(in: database), in: database)

        let notes = Notes(database: database)
        let allowed = try hidden.map(notes.widening)?.negated.demands.mergingIndexed(by: Condition.init(allOf:)) ?? []
        restrictions += allowed.map { Restriction($0, at: time) }
        if !filter.includesMuted { restrictions.append(Restriction(condition: Mutes.allowsArticle)) }
        let bounds = QueryBranch.Bounds(
            positions: filter.positions ?? 0 ... .max, restrictions: restrictions, shortlist: shortlist)
        let queried = try notes.widening(Condition(allOf: [filter.query.condition, wanted]))
        branches = try Condition(allOf: [Query(filter.search).condition, queried]).branches.map {
            try QueryBranch($0, within: bounds, at: time, in: database)
        }
    }

    /// Selects those of a few articles that meet a condition, whether or not they are muted.
    init(_ wanted: Condition, among positions: [Int64], in database: Connection) throws {
        self.database = database
        let sorted = positions.sorted()
        let bounds = QueryBranch.Bounds(
            positions: (sorted.first ?? 0)...(sorted.last ?? 0), restrictions: [Restriction(among: sorted)],
            shortlist: Shortlist(positions: sorted))
        branches = try Notes(database: database).widening(wanted).branches.map {
            try QueryBranch($0, within: bounds, at: QueryTime(in: database), in: database)
        }
    }

    /// Reads the positions of all the articles, oldest first.
    func allPositions() throws -> [Int64] {
        try database.rows("SELECT stories.position \(rows)") { $0.integer() }.sorted()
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

    func positions(downFrom top: Int64, limit: Int) throws -> [Int64] {
        try positions(in: .min...top, order: .newestFirst, limit: limit)
    }

    private func positions(above bottom: Int64, limit: Int) throws -> [Int64] {
        bottom == .max ? [] : try positions(in: bottom + 1 ... .max, order: .oldestFirst, limit: limit)
    }

    private func positions(in range: ClosedRange<Int64>, order: ArticleFilter.Order, limit: Int) throws -> [Int64] {
        try order.first(limit, in: range, from: branches) { try $0.positions(in: $1, order: order, limit: limit) }
    }
}
