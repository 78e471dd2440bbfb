import Search

/// Counts articles without visiting them. Triggers keep a count of those that one feed alone lists, so only the shared
/// ones, and those that a muted query hides, are counted afresh.
struct ArticleCounts {
    private static let sharedArticles: SQL = "stories INDEXED BY shared_stories"

    let database: Connection

    /// A group counts once towards the total, and each of its unread articles counts.
    func count(matching filter: ArticleFilter) throws -> ArticleCount {
        var count = try countArticles(matching: filter)
        count.total -= try FoldedList(filter, in: database)?.foldedCount() ?? 0
        return count
    }

    private func countArticles(matching filter: ArticleFilter) throws -> ArticleCount {
        guard filter.condition == .always, filter.positions == nil, !filter.includesMuted,
            let feeds = try feedCondition(for: filter.scope)
        else { return try ArticleQuery(filter, in: database).countArticles() }

        let isInScope = try filter.scope.restriction(askedAt: filter.askedAt, in: database)?.condition ?? "TRUE"
        let isListed: SQL = "\(Mutes.allowsArticle) AND \(isInScope)"
        let query: SQL = """
            SELECT sum(total), sum(unread) FROM (
                SELECT total, unread FROM tallies WHERE \(feeds) AND source NOT IN \(Mutes.sources)
                UNION ALL SELECT 1, read_at IS NULL FROM \(Self.sharedArticles) WHERE is_shared AND \(isListed))
            """
        var count =
            try database.first(query) { ArticleCount(total: $0.count(), unread: $0.count()) }
            ?? ArticleCount(total: 0, unread: 0)
        if let since = filter.unreadSince {
            let read: SQL = "SELECT count(*) FROM stories WHERE read_at >= \(since) AND \(isListed)"
            count.total = try count.unread + (database.first(read) { $0.count() } ?? 0)
        }
        if let muted = try ArticleQuery(mutedIn: filter, in: database)?.countArticles() {
            count.total -= muted.total
            count.unread -= muted.unread
        }
        return count
    }

    func unreadByFeed() throws -> [Int64: Int] {
        var query: SQL = """
            SELECT feed, unread FROM tallies WHERE source NOT IN \(Mutes.sources)
            UNION ALL SELECT feed, 1 FROM \(Self.sharedArticles) CROSS JOIN listings USING (position)
            WHERE is_shared AND read_at IS NULL AND \(Mutes.allowsArticle)
            """
        let unread = ArticleFilter(.everything, unreadSince: .distantFuture)
        if let muted = try ArticleQuery(mutedIn: unread, in: database)?.rows {
            query =
                "\(query) UNION ALL SELECT feed, -1 FROM listings WHERE position IN (SELECT stories.position \(muted))"
        }
        return Dictionary(try database.rows(query) { ($0.integer(), $0.count()) }, uniquingKeysWith: +)
    }

    /// The condition that a row of `tallies` is in the scope, or nil for a scope that is not made of whole feeds.
    private func feedCondition(for scope: ArticleFilter.Scope) throws -> SQL? {
        switch scope {
        case .everything: "TRUE"
        case .following, .folder, .feeds: "feed IN (SELECT id FROM feeds WHERE \(try scope.feedCondition()))"
        case .saved, .tag, .watch: nil
        }
    }
}
