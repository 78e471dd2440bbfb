import Search

/// One statement's way through the articles in order of position, which stops as soon as a window is full.
struct ArticleScan {
    /// What to ask the index. If this is nil the table leads, and the index is not asked.
    var text: Condition?
    /// The condition on a row of `stories`.
    var isListed: SQL
    var shortlist: Shortlist?
    let database: Connection

    private var position: SQL { text == nil ? "stories.position" : "search.rowid" }

    /// The `FROM … WHERE …` clause that selects the articles in a range.
    func rows(in range: ClosedRange<Int64>) -> SQL {
        rows(in: range, among: shortlist?.positions[...])
    }

    /// Reads the first positions of a range in an order.
    func positions(in range: ClosedRange<Int64>, order: ArticleFilter.Order, limit: Int) throws -> [Int64] {
        // Few articles lack a common word, so the index is walked whole, and it is quicker from the oldest up.
        if order == .newestFirst, shortlist == nil, text?.holds(where: { _ in false }) == true, limit < .max / 4 {
            let oldest = try positions(in: range, order: .oldestFirst, limit: 4 * limit)
            if oldest.count < 4 * limit { return order.first(limit, of: oldest) }
        }

        let read = { (members: ArraySlice<Int64>?) throws -> [Int64] in
            let direction: SQL = order == .newestFirst ? "DESC" : "ASC"
            let query: SQL =
                "SELECT \(position) \(rows(in: range, among: members)) ORDER BY 1 \(direction) LIMIT \(limit)"
            return try database.rows(query) { $0.integer() }
        }
        guard let members = shortlist?.positions.filter(range.contains) else { return try read(nil) }
        guard !members.isEmpty else { return [] }

        // SQLite sorts all the members before it tests one, and the first few usually fill a window.
        if text == nil, members.count / 4 > limit {
            let found = try read(order == .newestFirst ? members.suffix(2 * limit) : members.prefix(2 * limit))
            if found.count == limit { return found }
        }
        return try read(members[...])
    }

    private func rows(in range: ClosedRange<Int64>, among members: ArraySlice<Int64>?) -> SQL {
        let isWanted: SQL = "\(position) BETWEEN \(range.lowerBound) AND \(range.upperBound) AND \(isListed)"
        guard let text else {
            let isMember: SQL = members.map { "stories.position IN (\(SQL(selecting: $0)))" } ?? "TRUE"
            return "FROM stories WHERE \(isMember) AND \(isWanted)"
        }
        // The plus keeps SQLite from repeating the search for each member.
        let isMember: SQL = members.map { "+search.rowid IN (\(SQL(selecting: $0)))" } ?? "TRUE"
        return """
            FROM search CROSS JOIN stories ON stories.position = search.rowid
            WHERE search MATCH \(text.indexQuery) AND \(isMember) AND \(isWanted)
            """
    }
}
