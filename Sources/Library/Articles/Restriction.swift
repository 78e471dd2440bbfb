/// One of a filter's demands in two forms, so that a query can start from whichever leaves the fewest stories.
struct Restriction {
    /// The positions of the stories that meet it, some perhaps twice.
    let members: SQL
    /// Whether a row of `stories` meets it.
    let condition: SQL
}

extension ArticleFilter {
    /// With the cheapest condition first.
    func restrictions() throws -> [Restriction] {
        let unread = unreadSince.map { since in
            Restriction(
                members: """
                    SELECT position FROM stories WHERE read_at IS NULL
                    UNION ALL SELECT position FROM stories WHERE read_at >= \(since)
                    """,
                // The plus keeps SQLite from sorting everything that the index of readings yields.
                condition: "(+stories.read_at IS NULL OR +stories.read_at >= \(since))")
        }
        let scoped = try scope.positions().map { Restriction(members: $0, condition: try scope.articleCondition()) }
        return [unread, scoped].compactMap(\.self)
    }
}
