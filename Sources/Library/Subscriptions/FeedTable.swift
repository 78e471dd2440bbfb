import Feeds
import FoundationEssentials

/// The feeds that the library knows. Each answers to every address that it has had.
struct FeedTable {
    let database: Connection

    func rowID(for feedID: FeedID) throws -> Int64? {
        try database.integer("SELECT feed FROM feed_keys WHERE key = \(feedID)")
    }

    func register(_ feed: ListedFeed) throws -> Int64 {
        let id = try register(FeedID(feed.address), address: feed.address)
        try database.run("UPDATE feeds SET site = \(feed.site) WHERE id = \(id) AND site IS NULL")
        return id
    }

    func register(_ feedID: FeedID, address: WebAddress?) throws -> Int64 {
        if let id = try rowID(for: feedID) { return id }
        try database.run("INSERT INTO feeds (key, address, host) VALUES (\(feedID), \(address), \(address?.host))")
        let id = database.lastInsertedRow
        try database.run("INSERT INTO feed_keys (key, feed) VALUES (\(feedID), \(id))")
        return id
    }

    /// Gives a feed a new address. If another feed has that one already, the two become one.
    func move(_ id: Int64, feedID: FeedID, to address: WebAddress) throws {
        if let twin = try rowID(for: FeedID(address)), twin != id {
            let subscriptions = SubscriptionTable(database: database)
            var kept = try subscriptions.read(feedID)
            let other = try subscriptions.read(FeedID(address))
            if other.isFollowed { kept.follow(title: other.title, folders: other.folders) }
            try merge(twin, into: id)
            try subscriptions.write(kept)
        }
        try database.run("INSERT OR IGNORE INTO feed_keys (key, feed) VALUES (\(FeedID(address)), \(id))")
        try database.run("UPDATE feeds SET address = \(address), host = \(address.host) WHERE id = \(id)")
    }

    func lastSuccess(of scope: ArticleFilter.Scope) throws -> Date? {
        try database.first("SELECT max(last_success) FROM feeds WHERE \(try scope.feedCondition())") { $0.date() }
    }

    /// Reads every feed, in the order in which they were first met.
    func all() throws -> [StoredFeed] {
        let knownIDs = try texts("SELECT feed, key FROM feed_keys")
        let folders = try texts("SELECT feed, path FROM folders ORDER BY rowid")
        let unread = try ArticleCounts(database: database).unreadByFeed()
        let query: SQL = """
            SELECT id, key, address, name, site, summary, is_followed, last_success, \(ServiceError.columns),
                coalesce(given_title, listed_title, own_title) IS NOT NULL
            FROM feeds ORDER BY id
            """
        let feeds = try database.rows(query) { row -> StoredFeed? in
            let (id, feedID) = (row.integer(), FeedID(named: row.text()))
            guard let address = row.address() else { return nil }
            let name = row.text()
            return StoredFeed(
                id: feedID, knownIDs: Set(knownIDs[id, default: []].map(FeedID.init(named:))), address: address,
                title: name, site: row.address(), summary: row.optionalText(),
                folders: folders[id, default: []].map(FolderPath.names), isFollowed: row.flag(),
                unread: unread[id, default: 0],
                lastSuccess: row.date(), failure: ServiceError(from: &row, feedName: name), hasTitle: row.flag())
        }
        return feeds.compactMap(\.self)
    }

    private func texts(_ query: SQL) throws -> [Int64: [String]] {
        Dictionary(try database.rows(query) { ($0.integer(), [$0.text()]) }, uniquingKeysWith: +)
    }

    private func merge(_ twin: Int64, into id: Int64) throws {
        let name: SQL = "(SELECT name FROM feeds WHERE id = \(id))"
        try database.run(
            """
            UPDATE stories SET owner = \(id), source = \(name)
            WHERE owner = \(twin) AND position IN (SELECT position FROM listings WHERE feed = \(twin))
            """)
        try database.run("UPDATE OR IGNORE listings SET feed = \(id), source = \(name) WHERE feed = \(twin)")
        try database.run("UPDATE feed_keys SET feed = \(id) WHERE feed = \(twin)")
        try database.run("DELETE FROM listings WHERE feed = \(twin)")
        try database.run("DELETE FROM folders WHERE feed = \(twin)")
        try database.run("DELETE FROM feeds WHERE id = \(twin)")
    }
}
