import FoundationEssentials

/// What the server was last known to hold of each item, and which article that is here.
struct ServerItems {
    struct Known {
        let feedID: String?
        let article: String?
        let isRead: Bool
        let isStarred: Bool

        func has(_ mark: SyncedMark) -> Bool {
            mark == .read ? isRead : isStarred
        }
    }

    /// An item that the server has lacked this many times in a row is not asked for again, unless it is listed.
    static let missLimit: Int = 3
    static let isThere: SQL = "misses < \(missLimit)"

    let database: Connection

    /// A server that was set up afresh gives its old ids to other items. One such casts doubt on the rest of its feed.
    func recognise(_ item: ServerItem) throws -> Known? {
        let query: SQL = """
            SELECT server_feed, article, is_read, is_starred,
                title_digest = \(item.titleDigest) OR link_digest = \(item.linkDigest)
            FROM server_items WHERE server_id = \(item.id)
            """
        let found = try database.first(query) {
            (
                Known(feedID: $0.optionalText(), article: $0.optionalText(), isRead: $0.flag(), isStarred: $0.flag()),
                $0.flag()
            )
        }
        guard let (known, isAlike) = found else { return nil }
        if isAlike, item.feedID == nil || item.feedID == known.feedID { return known }
        try doubtItems(ofFeed: known.feedID)
        return nil
    }

    /// Has a feed's items fetched again when they are next listed.
    func doubtItems(ofFeed feedID: String?) throws {
        try database.run("UPDATE server_items SET misses = 1 WHERE server_feed = \(feedID) AND misses = 0")
    }

    /// Those of the ids that the server is not known to have, in their order.
    func unknown(among ids: [String]) throws -> [String] {
        let query: SQL = """
            \(try SQL(selecting: ids)) WHERE NOT EXISTS (SELECT 1 FROM server_items WHERE server_id = value AND misses = 0)
            """
        return try database.rows(query) { $0.text() }
    }

    /// The items of which the server's lists say something new. A list only raises the doubt, as it may be cut short.
    func doubtful(unread: [String], starred: [String], recent: [String]) throws -> [String] {
        var (newlyUnread, newlyStarred) = (Set(unread), Set(starred))
        var changed: [String] = []
        let query: SQL = """
            SELECT server_id, is_read, is_starred FROM server_items
            WHERE (NOT is_read OR is_starred) AND \(Self.isThere)
            """
        try database.scan(query) { row in
            let (id, wasRead, wasStarred) = (row.text(), row.flag(), row.flag())
            let (isRead, isStarred) = (newlyUnread.remove(id) == nil, newlyStarred.remove(id) != nil)
            if isRead != wasRead || isStarred != wasStarred { changed.append(id) }
            return true
        }
        let listed = unread.filter(newlyUnread.contains) + starred.filter(newlyStarred.contains)
        return try (changed + listed + unknown(among: recent + unread + starred)).distinct(by: \.self)
    }

    /// An unread item keeps its article from being pruned, as one that a feed still lists does.
    func record(_ item: ServerItem, as article: String?, now: Date) throws {
        try database.run(
            """
            INSERT INTO server_items (server_id, server_feed, article, title_digest, link_digest, is_read, is_starred)
            VALUES (\(item.id), \(item.feedID), \(article), \(item.titleDigest), \(item.linkDigest), \(item.isRead),
                \(item.isStarred))
            ON CONFLICT DO UPDATE SET server_feed = excluded.server_feed, article = excluded.article,
                title_digest = excluded.title_digest, link_digest = excluded.link_digest,
                is_read = excluded.is_read, is_starred = excluded.is_starred, misses = 0
            """)
        try setDropped(item.isRead, where: "server_id = \(item.id)", now: now)
    }

    func recordMisses(of ids: [String], now: Date) throws {
        let isMissed: SQL = "server_id IN (\(try SQL(selecting: ids)))"
        try database.run("UPDATE server_items SET misses = misses + 1 WHERE \(isMissed)")
        try setDropped(true, where: "\(isMissed) AND misses >= \(Self.missLimit)", now: now)
    }

    func setDropped(_ isDropped: Bool, where condition: SQL, now: Date) throws {
        try database.run(
            """
            UPDATE listings SET is_dropped = \(isDropped), since = \(now)
            WHERE is_dropped <> \(isDropped) AND (feed, position) IN (
                SELECT feed, position FROM (SELECT server_feed, article FROM server_items WHERE \(condition))
                JOIN server_feeds ON server_id = server_feed JOIN stories ON stories.id = article)
            """)
    }

    /// The server's value of a mark on each item that it is known to have of an article.
    func values(of mark: SyncedMark, for article: String) throws -> [Bool] {
        try database.rows("SELECT \(mark.column) FROM server_items WHERE article = \(article) AND \(Self.isThere)") {
            $0.flag()
        }
    }

    func hasItem(for article: String, inFeed feedID: String?) throws -> Bool {
        try database.hasRows(
            "SELECT 1 FROM server_items WHERE article = \(article) AND server_feed IS \(feedID) AND \(Self.isThere)")
    }
}
