import FoundationEssentials

/// A list of articles in which each group is one row. A row's position is that of one of its members.
struct FoldedList: PositionedList {
    private let range: ClosedRange<Int64>
    private let date: Date
    /// The whole list, whatever part of it is asked for, since a group's members may lie outside that.
    private let query: ArticleQuery
    private let database: Connection

    /// This is nil if the filter does not ask for groups.
    init?(_ filter: ArticleFilter, in database: Connection) throws {
        guard let date = filter.groupsAsOf else { return nil }
        var whole = filter
        whole.positions = nil
        range = filter.positions ?? .min ... .max
        query = try ArticleQuery(whole, in: database)
        self.date = date
        self.database = database
    }

    func positions(in asked: ClosedRange<Int64>, order: ArticleFilter.Order, limit: Int) throws -> [Int64] {
        try firstPositions(of: query, in: asked, order: order, limit: limit) { position, fold in
            position == fold.position
        }
    }

    /// Reads the positions of the first rows that are unread, given the query for the list's unread articles.
    func positions(ofUnread unread: ArticleQuery, order: ArticleFilter.Order, limit: Int) throws -> [Int64] {
        let alone = try firstPositions(of: unread, in: range, order: order, limit: limit) { _, _ in false }
        // Only a group that stands before the last of those can be among the first.
        let reach = alone.count == limit ? alone.last.map { order.part(of: range, upTo: $0) } ?? range : range
        let isNear = Member.isBeside(anyWhere: "position BETWEEN \(reach.lowerBound) AND \(reach.upperBound)")
        let folds = try query.folds(ofMembersWhere: isNear, asOf: date)
        let leads = folds.filter { $0.lead.readDate == nil && reach.contains($0.position) }
        return order.first(limit, of: alone + leads.map(\.position))
    }

    /// Reads the rows that these articles are in.
    func rows(at positions: [Int64]) throws -> [ArticleRow] {
        let folds = try folds(at: positions)
        return try positions.compactMap { position in
            try folds[position]?.row(in: database) ?? ArticleTable(database: database).articleRow(at: position)
        }
    }

    /// How many of the articles in the range have no row of their own.
    func foldedCount() throws -> Int {
        try allFolds().reduce(0) { count, fold in
            count + fold.members.count { $0.position != fold.position && range.contains($0.position) }
        }
    }

    /// The `FROM … WHERE …` clause that selects the articles of every row in the range.
    func articles() throws -> SQL {
        let folds = try allFolds()
        let inside = folds.filter { range.contains($0.position) }.flatMap(\.members).map(\.position)
        let folded = SQL(selecting: folds.flatMap(\.members).map(\.position))
        let listed: SQL = "SELECT stories.position \(query.rows(in: range)) AND +stories.position NOT IN (\(folded))"
        return "FROM stories WHERE stories.position IN (\(listed) UNION ALL \(SQL(selecting: inside)))"
    }

    /// Reads on until there are enough articles that are alone, or that `standsForFold` accepts.
    private func firstPositions(
        of candidates: ArticleQuery, in asked: ClosedRange<Int64>, order: ArticleFilter.Order, limit: Int,
        standsForFold: (Int64, Fold) -> Bool
    ) throws -> [Int64] {
        guard asked.overlaps(range) else { return [] }
        var (found, rest, batchSize) = ([Int64](), asked.clamped(to: range), min(limit, 1_000) * 3 / 2 + 1)
        while found.count < limit {
            let batch = try candidates.positions(in: rest, order: order, limit: batchSize)
            let folds = try folds(at: batch)
            found += batch.filter { position in folds[position].map { standsForFold(position, $0) } ?? true }
            let end = order == .newestFirst ? rest.lowerBound : rest.upperBound
            guard batch.count == batchSize, let last = batch.last, last != end else { break }
            rest = order == .newestFirst ? end...last - 1 : last + 1...end
            batchSize = min(2 * batchSize, 5_000)
        }
        return Array(found.prefix(limit))
    }

    /// Reads the folds that these articles are in, by the position of each member.
    private func folds(at positions: [Int64]) throws -> [Int64: Fold] {
        let isWanted = Member.isBeside(anyWhere: "position IN (\(SQL(selecting: positions)))")
        return try query.folds(ofMembersWhere: isWanted, asOf: date).byMember
    }

    private func allFolds() throws -> [Fold] {
        let members = try Member.all(
            where: "position IN (SELECT stories.position \(query.rows))", asOf: date, in: database)
        return Fold.all(of: members, asOf: date)
    }
}

extension ArticleQuery {
    /// Reads the folds that this query's articles make, among the members that meet a condition.
    func folds(ofMembersWhere isWanted: SQL, asOf date: Date) throws -> [Fold] {
        let members = try Member.all(where: isWanted, asOf: date, in: database)
        let listed = try positions(among: members.map(\.position))
        return Fold.all(of: members.filter { listed.contains($0.position) }, asOf: date)
    }
}
