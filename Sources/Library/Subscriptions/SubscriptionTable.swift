import Feeds

/// Follows and unfollows feeds. Neither touches an article.
struct SubscriptionTable {
    let database: Connection

    private var feeds: FeedTable { FeedTable(database: database) }

    func follow(_ list: [ListedFeed]) throws -> FollowResult {
        var added = 0
        var addresses: [WebAddress] = []
        var steps: [Undo.Step] = []
        for feed in list {
            let address = try feeds.storedForm(of: feed.address)
            let id = try feeds.register(feed)
            let before = try read(FeedID(address))
            let login = feed.address.login.flatMap { before.accepts($0, for: address) ? $0 : nil }
            try feeds.respell(id, as: address, bringsLogin: login != nil)
            addresses.append(try feeds.address(of: id) ?? address)

            var after = before
            after.follow(title: feed.name, folders: feed.folders.map(FolderPath.text), login: login)
            guard after != before else { continue }
            try write(after)
            steps.append(.subscription(before))
            added += before.isFollowed ? 0 : 1
        }
        return FollowResult(added: added, addresses: addresses, undo: Undo(steps))
    }

    /// A followed feed is given the same name, folders and hiding only once, so that the user's own changes last.
    func follow(imported list: [ListedFeed], hiding hidden: Set<FeedID>) throws -> FollowResult {
        let log = ImportLog(database: database)
        let new = try list.filter { feed in
            let (feedID, folders) = (FeedID(feed.address), feed.folders.map(FolderPath.text).joined())
            let choices = digest(of: feed.address.feedIdentity, feed.title, folders, String(hidden.contains(feedID)))
            return try log.add("feed \(choices)") || !read(FeedID(feeds.storedForm(of: feed.address))).isFollowed
        }
        var result = try follow(new)
        for (feed, address) in zip(new, result.addresses) where hidden.contains(FeedID(feed.address)) {
            var subscription = try read(FeedID(address))
            result.undo = Undo(result.undo.steps + [.subscription(subscription)])
            subscription.options.isHidden = true
            try write(subscription)
        }
        return result
    }

    func unfollow(_ feedID: FeedID) throws -> Undo? {
        let before = try read(feedID)
        guard before.isFollowed else { return nil }
        try write(FeedSubscription(feedID: feedID))
        return Undo([.subscription(before)])
    }

    func read(_ feedID: FeedID) throws -> FeedSubscription {
        let id = try feeds.rowID(for: feedID)
        let folders = try database.rows("SELECT path FROM folders WHERE feed = \(id) ORDER BY rowid") { $0.text() }
        let query: SQL = """
            SELECT address, is_followed, given_title, \(FeedOptions.columns), user, password, \(ExtraHeaders.columns)
            FROM \(FeedTable.withSecrets) WHERE id = \(id)
            """
        let stored = try database.first(query) { row in
            FeedSubscription(
                feedID: feedID, address: row.address(), isFollowed: row.flag(), title: row.optionalText(),
                folders: folders,
                options: FeedOptions(from: &row), login: row.login(), headers: ExtraHeaders(from: &row))
        }
        return stored ?? FeedSubscription(feedID: feedID)
    }

    /// Puts back what was read earlier, less its login if the feed has moved to another server since.
    func restore(_ earlier: FeedSubscription) throws {
        var subscription = earlier
        if let old = earlier.address, let new = try read(earlier.feedID).address,
            !old.origin.sharesLogin(with: new.origin)
        {
            subscription.login = nil
        }
        try write(subscription)
    }

    func write(_ subscription: FeedSubscription) throws {
        guard let id = try feeds.rowID(for: subscription.feedID) else { return }
        let synced = try feeds.isSynced(id) ? read(subscription.feedID) : nil
        let options = subscription.options
        try database.run(
            """
            UPDATE feeds SET is_followed = \(subscription.isFollowed), given_title = \(subscription.title),
                is_paused = \(options.isPaused), is_hidden = \(options.isHidden),
                refresh_interval = \(options.interval?.components.seconds), full_text = \(options.fullText.rawValue)
            WHERE id = \(id)
            """)
        try FolderTable(database: database).setFolders(subscription.folders, of: id)
        try database.run("DELETE FROM logins WHERE feed = \(id)")
        if let login = subscription.login {
            try database.run(
                "INSERT INTO logins (feed, user, password) VALUES (\(id), \(login.user), \(login.password))")
        }
        try database.run("DELETE FROM headers WHERE feed = \(id)")
        if let headers = subscription.headers {
            let fields = try StoredJSON.text(of: headers.fields(for: headers.server))
            try database.run("INSERT INTO headers (feed, server, fields) VALUES (\(id), \(headers.server), \(fields))")
        }
        if let synced { try FeedOutbox(database: database).queueChanges(from: synced, to: subscription, of: id) }
    }
}

extension ListedFeed {
    var name: String? { title?.asFeedName }
}

extension String {
    /// A title on one line, unless it is blank. Some readers give the address as the title.
    var asFeedName: String? {
        plainLine?.withoutLogins.shortened(to: ParsedFeed.longestName)
    }
}

extension Statement.Row {
    /// Reads the columns `user` and `password`.
    mutating func login() -> Login? {
        let (user, password) = (optionalText(), text())
        return user.map { Login(user: $0, password: password) }
    }
}
