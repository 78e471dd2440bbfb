import Feeds
import FoundationEssentials

/// Ties a feed here to a feed on the server, and unties it.
struct FeedLinks {
    let database: Connection

    private var subscriptions: SubscriptionTable { SubscriptionTable(database: database) }

    /// From now on the feed's articles come from the server. Those that it does not have count as dropped.
    func link(_ serverID: String, to feed: Int64, renames: Bool, moves: Bool, now: Date) throws {
        try database.run(
            """
            INSERT OR REPLACE INTO server_feeds (server_id, feed, renames, moves)
            VALUES (\(serverID), \(feed), \(renames), \(moves))
            """)
        try database.run("DELETE FROM local_feeds WHERE feed = \(feed)")
        try database.run("DELETE FROM server_items WHERE server_feed = \(serverID) AND article IS NULL")
        try ServerItems(database: database).doubtItems(ofFeed: serverID)
        try database.run("UPDATE account SET is_behind = TRUE")
        try database.run(
            "UPDATE listings SET is_dropped = TRUE, since = \(now) WHERE feed = \(feed) AND NOT is_dropped")
        try database.run(
            """
            UPDATE feeds SET etag = NULL, last_modified = NULL, failure_kind = NULL, failure_message = NULL,
                retry_after = NULL
            WHERE id = \(feed)
            """)
    }

    /// The server fetches an uploaded feed afresh, so it is told the user's name and folder for it next.
    func link(_ serverID: String, to upload: FeedWork.Upload, now: Date) throws {
        guard try database.hasRows("SELECT 1 FROM feeds WHERE id = \(upload.feed)") else { return }
        let known = try database.integer("SELECT feed FROM server_feeds WHERE server_id = \(serverID)")
        if let known {
            // The address was another spelling of a feed that the server has.
            if known != upload.feed { try FeedTable(database: database).merge(upload.feed, into: known) }
            return
        }
        let isNamed = try database.hasRows("SELECT 1 FROM feeds WHERE id = \(upload.feed) AND given_title IS NOT NULL")
        try link(serverID, to: upload.feed, renames: isNamed, moves: true, now: now)
    }

    /// No article or mark goes. A feed that stays followed is uploaded again.
    func unlink(_ serverID: String, unfollowing: Bool) throws {
        let query: SQL = "SELECT id, key FROM server_feeds JOIN feeds ON feeds.id = feed WHERE server_id = \(serverID)"
        guard let (feed, feedID) = try database.first(query, { ($0.integer(), FeedID(key: $0.text())) }) else { return }
        try database.run("DELETE FROM server_feeds WHERE server_id = \(serverID)")
        try database.run("UPDATE server_items SET misses = \(ServerItems.missLimit) WHERE server_feed = \(serverID)")
        try MarkOutbox(database: database).passOnStars(fromFeed: serverID)
        if unfollowing, try !FeedTable(database: database).isSynced(feed) { _ = try subscriptions.unfollow(feedID) }
    }

    /// Gives the feeds that are held from removal the names and folders that they have on the server.
    func followUnfollowedAgain() throws {
        let query: SQL = """
            SELECT key, nullif(title, name), folder FROM server_feeds JOIN feeds ON feeds.id = feed
            WHERE NOT is_followed AND is_held
            """
        let feeds = try database.rows(query) {
            (FeedID(key: $0.text()), $0.optionalText(), FolderPath.parse($0.text()))
        }
        for (feedID, title, folder) in feeds {
            var subscription = try subscriptions.read(feedID)
            subscription.follow(title: title, folders: [FolderPath.text(of: folder)], login: nil)
            try subscriptions.write(subscription)
        }
    }
}
