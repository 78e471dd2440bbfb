import Feeds

/// Reads the tree of followed feeds.
struct FeedTreeQuery {
    let database: Connection

    func tree() throws -> FeedTree {
        let feeds = try followedFeeds()
        let feedsByRow = Dictionary(feeds) { first, _ in first }
        let query: SQL = """
            SELECT listed, count(*) FROM (
                SELECT group_concat(feed) AS listed FROM stories INDEXED BY shared_stories CROSS JOIN listings USING (position)
                WHERE is_shared AND read_at IS NULL AND \(Mutes.allowsArticle) GROUP BY position)
            GROUP BY listed
            """
        let shared = try database.rows(query) { row in
            let listing = row.text().split(separator: ",").compactMap { Int64($0).flatMap { feedsByRow[$0] } }
            return (feeds: listing, count: row.count())
        }
        return FeedTree(feeds.map(\.1), shared: shared)
    }

    /// Reads the feeds by name, each with its row's id.
    private func followedFeeds() throws -> [(Int64, FeedTree.Feed)] {
        let paths = try database.rows("SELECT feed, path FROM folders") {
            ($0.integer(), FolderPath.names(in: $0.text()))
        }
        let folders = Dictionary(grouping: paths.filter { !$0.1.isEmpty }, by: \.0)
        let unread = try ArticleCounts(database: database).unreadByFeed()
        let query: SQL = """
            SELECT id, name, key, address, is_paused, \(ServiceError.columns)
            FROM feeds WHERE is_followed ORDER BY name COLLATE NOCASE, id
            """
        return try database.rows(query) { row in
            let (id, name) = (row.integer(), row.text())
            let feed = FeedTree.Feed(
                key: row.text(), address: row.text(), title: name, unread: unread[id, default: 0], isPaused: row.flag(),
                failure: ServiceError(from: &row, feedName: name), folders: folders[id, default: []].map(\.1))
            return (id, feed)
        }
    }
}

extension Library {
    package func feedTree() -> Call<FeedTree> {
        read(on: counter) { try FeedTreeQuery(database: $0).tree() }
    }
}
