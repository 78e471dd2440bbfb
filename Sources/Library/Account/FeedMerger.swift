import Feeds
import FoundationEssentials

/// Brings the server's list of feeds into the library. A waiting edit wins, and otherwise only what has changed on the
/// server is applied.
struct FeedMerger {
    /// What the server last said of a feed. It has said nothing of one that has just been uploaded.
    private struct Link {
        let feed: Int64
        let address: WebAddress?
        let title: String?
        let folder: String?
        let isRenamed: Bool
        let isMoved: Bool
    }

    let database: Connection
    let now: Date

    private var feeds: FeedTable { FeedTable(database: database) }
    private var subscriptions: SubscriptionTable { SubscriptionTable(database: database) }
    private var links: FeedLinks { FeedLinks(database: database) }

    /// Returns the names of the feeds that it unfollows, because the server no longer has them.
    func merge(_ listed: [ServerFeed], after sent: [FeedWork.Edit]) throws -> [String] {
        for feed in listed.distinct(by: \.id) {
            guard let address = feed.address else { continue }
            if let link = try link(feed.id), try isSameFeed(feed, at: address, as: link) {
                try update(feed, at: address, from: link)
            } else {
                try links.unlink(feed.id, unfollowing: false)
                try add(feed, at: address)
            }
        }
        return try removeMissing(from: listed.map(\.id), after: sent.filter { $0.change == .remove }.map(\.serverID))
    }

    private func link(_ serverID: String) throws -> Link? {
        let query: SQL =
            "SELECT feed, address, title, folder, renames, moves FROM server_feeds WHERE server_id = \(serverID)"
        return try database.first(query) { row in
            Link(
                feed: row.integer(), address: row.address(), title: row.optionalText(), folder: row.optionalText(),
                isRenamed: row.flag(), isMoved: row.flag())
        }
    }

    /// A server that has been set up afresh gives its old ids to other feeds.
    private func isSameFeed(_ feed: ServerFeed, at address: WebAddress, as link: Link) throws -> Bool {
        guard let old = link.address, old.place != address.place else { return true }
        return try feed.title == link.title || feeds.rowID(for: FeedID(address.withoutLogin)) == link.feed
    }

    // MARK: New feeds

    /// A feed that both sides have keeps the user's name for it, and gains the server's folder.
    private func add(_ feed: ServerFeed, at address: WebAddress) throws {
        let followed = try subscriptions.follow([ListedFeed(address: try twin(of: address) ?? address, site: feed.site)]
        )
        guard let feedID = followed.addresses.first.map({ FeedID($0) }), let id = try feeds.rowID(for: feedID) else {
            return
        }
        try adoptTitle(of: feed, for: id)
        try refile(id, from: nil, to: feed.folder)
        try links.link(feed.id, to: id, renames: false, moves: feed.folder.isEmpty, now: now)
        try remember(feed)
    }

    /// The address of a followed feed that differs only by `www.` or a closing slash.
    private func twin(of address: WebAddress) throws -> WebAddress? {
        guard address.login == nil, try feeds.rowID(for: FeedID(address)) == nil else { return nil }
        let host = address.host.droppingWWW
        let query: SQL = """
            SELECT address FROM feeds WHERE host IN (\(host), \("www." + host)) AND is_followed AND NOT \(FeedTable.isSynced)
            """
        return try database.rows(query) { $0.address() }.first { $0?.place == address.place } ?? nil
    }

    /// The server's title may be the publisher's or the user's, and there is no telling which.
    private func adoptTitle(of feed: ServerFeed, for id: Int64) throws {
        try database.run("UPDATE feeds SET own_title = \(feed.title) WHERE id = \(id) AND own_title IS NULL")
        try database.run(
            "UPDATE feeds SET given_title = \(feed.title) WHERE id = \(id) AND given_title IS NULL AND name <> \(feed.title)"
        )
    }

    // MARK: Known feeds

    private func update(_ feed: ServerFeed, at address: WebAddress, from link: Link) throws {
        let (hasNewTitle, hasNewFolder) = (feed.title != link.title, feed.writtenFolder != link.folder)
        let hasNewAddress = address.withoutLogin != link.address
        guard hasNewTitle || hasNewFolder || hasNewAddress else { return }

        if hasNewTitle, !link.isRenamed, let title = feed.title {
            if link.title == nil {
                try adoptTitle(of: feed, for: link.feed)
            } else {
                try database.run("UPDATE feeds SET given_title = \(title) WHERE id = \(link.feed) AND name <> \(title)")
            }
        }
        if hasNewFolder, !link.isMoved { try refile(link.feed, from: link.folder, to: feed.folder) }
        if hasNewAddress { try feeds.move(link.feed, to: address.withoutLogin) }
        try remember(feed)
    }

    /// The server holds one folder of a feed's, and the others stay as they are.
    private func refile(_ id: Int64, from old: String?, to new: [String]) throws {
        guard try database.hasRows("SELECT 1 FROM feeds WHERE id = \(id) AND is_followed") else { return }
        let table = FolderTable(database: database)
        let present = try table.paths(of: id)
        let others = present.filter { FolderPath.written($0) != old }
        let isFiled = new.isEmpty || others.map(FolderPath.written).contains(FolderPath.written(new))
        let paths = isFiled ? others : [try table.path(meantBy: new)] + others
        if paths != present { try table.setFolders(paths.map(FolderPath.text), of: id) }
    }

    private func remember(_ feed: ServerFeed) throws {
        try database.run(
            """
            UPDATE server_feeds SET address = \(feed.address?.withoutLogin), title = \(feed.title),
                folder = \(feed.writtenFolder)
            WHERE server_id = \(feed.id)
            """)
    }

    // MARK: Missing feeds

    /// Returns the names of the feeds that it unfollows. An empty list is more often a fault than the truth, so it proves
    /// only the removals that have just been `sent`.
    private func removeMissing(from listed: [String], after sent: [String]) throws -> [String] {
        let isListed: SQL = "server_id IN (\(try SQL(selecting: listed)))"
        let isFollowed: SQL = "feed IN (SELECT id FROM feeds WHERE is_followed)"
        try database.run("UPDATE server_feeds SET is_missing = FALSE, is_held = FALSE WHERE is_missing AND \(isListed)")
        try database.run(
            "UPDATE server_feeds SET is_leaving = FALSE WHERE is_leaving AND \(isListed) AND \(isFollowed)")

        // A feed that was followed again after its removal had been sent is uploaded again.
        let isExpected: SQL =
            listed.isEmpty
            ? "server_id IN (\(try SQL(selecting: sent)))"
            : "is_leaving OR NOT \(isFollowed) OR feed IN (SELECT feed FROM server_feeds WHERE \(isListed))"
        for serverID in try serverIDs(where: "NOT \(isListed) AND (\(isExpected))") {
            try links.unlink(serverID, unfollowing: false)
        }
        for confirmed in try serverIDs(where: "is_missing AND NOT is_held") {
            try links.unlink(confirmed, unfollowing: true)
        }

        let isMissing: SQL = "NOT \(isListed) AND \(isFollowed)"
        let missing = try serverIDs(where: isMissing)
        let areMany = HeldRemovals.areMany(missing.count, of: try serverIDs(where: "TRUE").count)
        guard try !listed.isEmpty && !areMany && serverIDs(where: "is_missing").isEmpty else {
            try database.run("UPDATE server_feeds SET is_missing = TRUE, is_held = TRUE WHERE \(isMissing)")
            return []
        }
        let query: SQL = "SELECT name FROM feeds WHERE id IN (SELECT feed FROM server_feeds WHERE \(isMissing))"
        let names = try database.rows(query) { $0.text() }
        for serverID in missing { try links.unlink(serverID, unfollowing: true) }
        return names
    }

    private func serverIDs(where condition: SQL) throws -> [String] {
        try database.rows("SELECT server_id FROM server_feeds WHERE \(condition)") { $0.text() }
    }
}
