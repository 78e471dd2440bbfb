import Feeds
import FoundationEssentials

/// The feeds that the library knows. Each answers to every address that it has had.
struct FeedTable {
    static let withSecrets: SQL =
        "feeds LEFT JOIN logins ON logins.feed = feeds.id LEFT JOIN headers ON headers.feed = feeds.id"
    static let isSynced: SQL = "EXISTS (SELECT 1 FROM server_feeds WHERE server_feeds.feed = feeds.id)"

    let database: Connection

    func isSynced(_ id: Int64) throws -> Bool {
        try database.hasRows("SELECT 1 FROM server_feeds WHERE feed = \(id)")
    }

    func rowID(for feedID: FeedID) throws -> Int64? {
        try database.integer("SELECT feed FROM feed_keys WHERE key = \(feedID)")
    }

    func address(of id: Int64) throws -> WebAddress? {
        try database.first("SELECT address FROM feeds WHERE id = \(id)") { $0.address() }
    }

    /// Finds or adds the feed at an address. Its login is not stored here, but only by following it.
    func register(_ feed: ListedFeed) throws -> Int64 {
        let address = try storedForm(of: feed.address)
        let id = try rowID(for: FeedID(address)) ?? insert(FeedID(address), key: address.text, address: address)
        try database.run("UPDATE feeds SET site = \(feed.site?.withoutLogin) WHERE id = \(id) AND site IS NULL")
        return id
    }

    func register(list feedID: FeedID) throws -> Int64 {
        try rowID(for: feedID) ?? insert(feedID, key: feedID.text, address: nil)
    }

    /// The address without its login. A second account at one address is another feed, so that keeps its user.
    func storedForm(of address: WebAddress) throws -> WebAddress {
        guard let login = address.login else { return address.withoutLogin }
        if login.password.isEmpty, try rowID(for: FeedID(address)) != nil { return address }

        // A user with no password is a token, and as secret as one.
        let name = login.password.isEmpty ? String(UInt16(truncatingIfNeeded: digest(of: login.user))) : login.user
        let account = address.adding(Login(user: name, password: ""))
        if try rowID(for: FeedID(account)) != nil { return account }
        let first = try self.login(of: rowID(for: FeedID(address.withoutLogin)))
        return first.map { $0.user != login.user } == true ? account : address.withoutLogin
    }

    /// Takes another spelling of a feed's address if the one in use fails or is not followed. A login never goes to a
    /// server that it was not given for, whether it comes with the new spelling or is stored already.
    func respell(_ id: Int64, as address: WebAddress, bringsLogin: Bool) throws {
        let query: SQL = "SELECT address, NOT is_followed OR failure_kind IS NOT NULL FROM feeds WHERE id = \(id)"
        guard case (let old?, let isIdle)? = try database.first(query, { ($0.address(), $0.flag()) }) else { return }
        let needsAddress = bringsLogin && !address.origin.sharesLogin(with: old.origin)
        let isSafe = try bringsLogin || login(of: id) == nil || old.origin.sharesLogin(with: address.origin)
        let isBetter = try isIdle && isSafe && FeedID(old) == FeedID(address) && keepsHeaders(id, at: address)
        guard needsAddress || isBetter else { return }
        try setAddress(address, of: id)
    }

    /// Finds the feed that a new one only repeats: its address differs by `www.` or a closing slash, and it has most of
    /// the texts that the new one lists.
    func twin(of id: Int64, listing texts: [Int64]) throws -> Int64? {
        let isOpen: SQL = "id NOT IN (SELECT feed FROM logins UNION ALL SELECT feed FROM headers)"
        let query: SQL =
            "SELECT address FROM feeds WHERE id = \(id) AND is_followed AND last_success IS NULL AND \(isOpen)"
        guard let address = try database.first(query, { $0.address() }) else { return nil }
        let host = address.host.droppingWWW
        let neighbours: SQL = """
            SELECT id, address FROM feeds WHERE host IN (\(host), \("www." + host)) AND is_followed AND \(isOpen)
            AND instr(address, \(String(address.path.dropLast())))
            """
        for (other, otherAddress) in try database.rows(neighbours, { ($0.integer(), $0.address()) })
        where other != id && otherAddress?.place == address.place {
            let known = Set(
                try database.rows("SELECT text_digest FROM listings WHERE feed = \(other)") { $0.integer() })
            if texts.count(where: known.contains) * 2 > texts.count { return other }
        }
        return nil
    }

    /// Gives a feed a new address. If another feed has that one already, the two become one.
    func move(_ id: Int64, to target: WebAddress) throws {
        // No server may lead to a program's feed.
        guard target.programFeedName == nil else { return }
        let login = try self.login(of: id)
        let old = try self.address(of: id)
        // Secrets cannot go to another server, and must not be lost, so such a feed stays where it is.
        guard login == nil || old?.origin.sharesLogin(with: target.origin) == true else { return }
        guard try keepsHeaders(id, at: target) else { return }

        let address = try login.map { try storedForm(of: target.adding($0)) } ?? target
        if let twin = try rowID(for: FeedID(address)), twin != id {
            guard try keepsHeaders(twin, at: target) else { return }
            try merge(twin, into: id)
        }
        try database.run("INSERT OR IGNORE INTO feed_keys (key, feed) VALUES (\(FeedID(address)), \(id))")
        try setAddress(address, of: id)
    }

    func setAddress(_ address: WebAddress, of id: Int64) throws {
        try database.run("UPDATE feeds SET address = \(address), host = \(address.host) WHERE id = \(id)")
    }

    /// Makes two feeds one, which has the articles, addresses, folders and choices of both.
    func merge(_ twin: Int64, into id: Int64) throws {
        try database.run(
            """
            UPDATE feeds SET is_followed = TRUE, given_title = coalesce(feeds.given_title, twin.given_title),
                is_paused = feeds.is_paused OR twin.is_paused, is_hidden = feeds.is_hidden OR twin.is_hidden,
                refresh_interval = coalesce(feeds.refresh_interval, twin.refresh_interval),
                full_text = coalesce(nullif(feeds.full_text, 'auto'), twin.full_text)
            FROM feeds AS twin WHERE feeds.id = \(id) AND twin.id = \(twin) AND twin.is_followed
            """)
        let name: SQL = "(SELECT name FROM feeds WHERE id = \(id))"
        try database.run(
            """
            UPDATE stories SET owner = \(id), source = \(name)
            WHERE owner = \(twin) AND position IN (SELECT position FROM listings WHERE feed = \(twin))
            """)
        try database.run("UPDATE listings SET source = \(name) WHERE feed = \(twin)")
        let userTables = try UserTable.all.filter { try $0.columns(in: database).contains("feed") }
        for table in (["listings"] + userTables.map(\.name)).map(SQL.init(name:)) {
            try database.run("UPDATE OR IGNORE \(table) SET feed = \(id) WHERE feed = \(twin)")
            try database.run("DELETE FROM \(table) WHERE feed = \(twin)")
        }
        try database.run("DELETE FROM feeds WHERE id = \(twin)")
    }

    func lastSuccess(of scope: ArticleFilter.Scope) throws -> Date? {
        try database.first("SELECT max(last_success) FROM feeds WHERE \(try scope.feedCondition())") { $0.date() }
    }

    /// Reads every feed, in the order in which they were first met.
    func all() throws -> [StoredFeed] {
        try feeds(where: "TRUE")
    }

    func failing() throws -> [StoredFeed] {
        try feeds(where: "failure_kind IS NOT NULL AND NOT is_paused")
    }

    func feed(_ feedID: FeedID) throws -> StoredFeed? {
        try feeds(where: "id = \(try rowID(for: feedID))").first
    }

    func feeds(_ feedIDs: [FeedID]) throws -> [StoredFeed] {
        let keys = try SQL(selecting: feedIDs.map(\.text))
        return try feeds(where: "id IN (SELECT feed FROM feed_keys WHERE key IN (\(keys)))")
    }

    private func feeds(where condition: SQL) throws -> [StoredFeed] {
        let isWanted: SQL = "feed IN (SELECT id FROM feeds WHERE \(condition))"
        let knownIDs = try texts("SELECT feed, key FROM feed_keys WHERE \(isWanted)")
        let folders = try texts("SELECT feed, path FROM folders WHERE \(isWanted) ORDER BY rowid")
        let unread = try ArticleCounts(database: database).unreadByFeed()
        let query: SQL = """
            SELECT id, key, address, name, site, summary, is_followed, last_success, \(ServiceError.columns),
                \(FeedOptions.columns), given_title, coalesce(listed_title, own_title, host),
                coalesce(given_title, listed_title, own_title) IS NOT NULL, user, password, \(ExtraHeaders.columns),
                \(Self.isSynced), (SELECT max(position) FROM listings WHERE listings.feed = feeds.id)
            FROM \(Self.withSecrets) WHERE \(condition) ORDER BY id
            """
        let feeds = try database.rows(query) { row -> StoredFeed? in
            let (id, feedID) = (row.integer(), FeedID(key: row.text()))
            guard let address = row.address() else { return nil }
            let name = row.text()
            return StoredFeed(
                id: feedID, knownIDs: Set(knownIDs[id, default: []].map(FeedID.init(named:))), address: address,
                title: name, site: row.address(), summary: row.optionalText(),
                folders: folders[id, default: []].map(FolderPath.names), isFollowed: row.flag(),
                unread: unread[id, default: 0],
                lastSuccess: row.date(), failure: ServiceError(from: &row, feedName: name),
                options: FeedOptions(from: &row), givenTitle: row.optionalText(), publishedTitle: row.text(),
                hasTitle: row.flag(), login: row.login(), headers: ExtraHeaders(from: &row), isSynced: row.flag(),
                newest: row.optionalInteger().map(ArticlePosition.date))
        }
        return feeds.compactMap(\.self)
    }

    private func login(of id: Int64?) throws -> Login? {
        try database.first("SELECT user, password FROM logins WHERE feed = \(id)") { $0.login() }
    }

    /// Whether the feed's extra headers, if it has any, may be sent to an address.
    private func keepsHeaders(_ id: Int64, at address: WebAddress) throws -> Bool {
        let server = try database.first("SELECT server FROM headers WHERE feed = \(id)") { $0.address() }
        return server == nil || server?.origin == address.origin
    }

    private func texts(_ query: SQL) throws -> [Int64: [String]] {
        Dictionary(try database.rows(query) { ($0.integer(), [$0.text()]) }, uniquingKeysWith: +)
    }

    private func insert(_ feedID: FeedID, key: String, address: WebAddress?) throws -> Int64 {
        try database.run("INSERT INTO feeds (key, address, host) VALUES (\(key), \(address), \(address?.host))")
        let id = database.lastInsertedRow
        try database.run("INSERT INTO feed_keys (key, feed) VALUES (\(feedID), \(id))")
        return id
    }
}

extension Library {
    /// Reads the feed that has or once had an id, followed or not.
    package func feed(_ feedID: FeedID) -> Call<StoredFeed?> {
        read(on: reader) { try FeedTable(database: $0).feed(feedID) }
    }

    package func feeds(_ feedIDs: [FeedID]) -> Call<[StoredFeed]> {
        read(on: reader) { try FeedTable(database: $0).feeds(feedIDs) }
    }
}
