/// One of a filter's demands in two forms, so that a query can start from whichever leaves the fewest articles.
struct Restriction {
    /// The positions of the articles that meet it, some perhaps twice.
    let members: SQL
    /// The condition that a row of `stories` meets it.
    let condition: SQL
}

extension ArticleFilter {
    /// The filter's restrictions, with the cheapest condition first.
    func restrictions() throws -> [Restriction] {
        let unread = unreadSince.map { since in
            Restriction(
                members: """
                    SELECT position FROM stories WHERE read_at IS NULL
                    UNION ALL SELECT position FROM stories WHERE read_at >= \(since)
                    """,
                // The plus keeps SQLite from sorting everything that the index on `read_at` yields.
                condition: "(+stories.read_at IS NULL OR +stories.read_at >= \(since))")
        }
        let scoped = try scope.positions().map { Restriction(members: $0, condition: try scope.articleCondition()) }
        let placed = positions.map { range in
            let condition: SQL = "stories.position BETWEEN \(range.lowerBound) AND \(range.upperBound)"
            return Restriction(members: "SELECT position FROM stories WHERE \(condition)", condition: condition)
        }
        return [placed, unread, scoped].compactMap(\.self)
    }
}
