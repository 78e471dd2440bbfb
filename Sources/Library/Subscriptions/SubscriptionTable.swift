import Feeds

/// What the user has chosen for one feed.
struct FeedSubscription: Equatable, Sendable {
    var feedID: FeedID
    var isFollowed: Bool = false
    var title: String?
    /// The feed's folders, each as `FolderPath` stores it.
    var folders: [String] = []

    /// Follows the feed, adding to the choices made before and replacing none.
    mutating func follow(title: String?, folders: [String]) {
        isFollowed = true
        self.title = self.title ?? title
        for folder in folders where !folder.isEmpty && !self.folders.contains(folder) {
            self.folders.append(folder)
        }
    }
}

/// Follows and unfollows feeds. Neither touches an article.
struct SubscriptionTable {
    let database: Connection

    private var feeds: FeedTable { FeedTable(database: database) }

    func follow(_ list: [ListedFeed]) throws -> FollowResult {
        var added = 0
        var steps: [Undo.Step] = []
        for feed in list {
            _ = try feeds.register(feed)
            let before = try read(FeedID(feed.address))
            var after = before
            after.follow(title: feed.name, folders: feed.folders.map(FolderPath.text))
            guard after != before else { continue }
            try write(after)
            steps.append(.subscription(before))
            added += before.isFollowed ? 0 : 1
        }
        return FollowResult(added: added, undo: Undo(steps))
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
        let stored = try database.first("SELECT is_followed, given_title FROM feeds WHERE id = \(id)") { row in
            FeedSubscription(feedID: feedID, isFollowed: row.flag(), title: row.optionalText(), folders: folders)
        }
        return stored ?? FeedSubscription(feedID: feedID)
    }

    func write(_ subscription: FeedSubscription) throws {
        guard let id = try feeds.rowID(for: subscription.feedID) else { return }
        try database.run(
            "UPDATE feeds SET is_followed = \(subscription.isFollowed), given_title = \(subscription.title) WHERE id = \(id)"
        )
        try database.run("DELETE FROM folders WHERE feed = \(id)")
        for folder in subscription.folders {
            try database.run("INSERT INTO folders (feed, path) VALUES (\(id), \(folder))")
        }
    }
}

extension ListedFeed {
    /// The title on one line, unless it is blank.
    var name: String? {
        title.map(\.collapsingSpaces).flatMap { $0.isEmpty ? nil : $0 }
    }
}
