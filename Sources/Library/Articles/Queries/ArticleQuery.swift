import Search

/// A filter as SQL.
struct ArticleQuery: PositionedList {
    let database: Connection

    private let branches: [QueryBranch]

    /// The `FROM … WHERE …` clause that selects the articles. The table `stories` is among those that it names.
    var rows: SQL { rows(in: .min ... .max) }

    /// The same clause, for the articles in a range.
    func rows(in range: ClosedRange<Int64>) -> SQL {
        let clauses = branches.map { $0.rows(in: range) }
        if clauses.count == 1, let only = clauses.first { return only }
        let found = SQL(joining: clauses.map { "SELECT stories.position \($0)" }, with: " UNION ALL ")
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

    func positions(in range: ClosedRange<Int64>, order: ArticleFilter.Order, limit: Int) throws -> [Int64] {
        try order.first(limit, in: range, from: branches) { try $0.positions(in: $1, order: order, limit: limit) }
    }

    /// Reads which of some articles the query has.
    func positions(among candidates: [Int64]) throws -> Set<Int64> {
        Set(try branches.flatMap { try $0.positions(among: candidates) })
    }
}
