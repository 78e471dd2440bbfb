import Feeds

/// The changes to subscriptions that the server has yet to hear of.
///
/// A followed feed that the server lacks waits to be uploaded, and an unfollowed one that it has waits to be removed.
struct FeedOutbox {
    private static let links: SQL = "server_feeds JOIN feeds ON feeds.id = feed"
    private static let isEdited: SQL = "is_followed AND NOT is_missing AND (renames OR moves)"
    private static let isUnfollowed: SQL = "NOT is_leaving AND feed IN (SELECT id FROM feeds WHERE NOT is_followed)"

    let database: Connection

    // MARK: Queueing

    /// Leaves word of an edit for the next sync, in the transaction of that edit or of its undo.
    func queueChanges(from before: FeedSubscription, to after: FeedSubscription, of feed: Int64) throws {
        guard after.isFollowed else { return try holdRemovalsIfMany() }
        try database.run(
            """
            UPDATE server_feeds SET renames = renames + \(after.title != before.title),
                moves = moves + \(after.folders != before.folders), is_held = is_held AND is_missing
            WHERE feed = \(feed)
            """)
    }

    /// A hold lasts until it is answered, however many of its feeds are followed again.
    private func holdRemovalsIfMany() throws {
        let unfollowed = try count("FROM server_feeds WHERE \(Self.isUnfollowed)")
        guard HeldRemovals.areMany(unfollowed, of: try count("FROM server_feeds")) else { return }
        try database.run("UPDATE server_feeds SET is_held = TRUE WHERE NOT is_held AND \(Self.isUnfollowed)")
    }

    // MARK: Counting

    func syncedCount() throws -> Int {
        try count("FROM \(Self.links) WHERE is_followed")
    }

    func waitingCount() throws -> Int {
        try count("FROM \(Self.links) WHERE \(Self.isEdited)") + LocalFeeds(database: database).undecidedCount()
    }

    func removalCount() throws -> Int {
        try count("FROM \(Self.links) WHERE NOT is_followed")
    }

    func held() throws -> HeldRemovals {
        HeldRemovals(
            missing: try names(where: "is_held AND is_followed"),
            unfollowed: try names(where: "is_held AND NOT is_followed"))
    }

    func hasFeedInSeveralFolders() throws -> Bool {
        try database.hasRows(
            "SELECT 1 FROM folders WHERE feed IN (SELECT feed FROM server_feeds) GROUP BY feed HAVING count(*) > 1")
    }

    private func count(_ rows: SQL) throws -> Int {
        try database.first("SELECT count(DISTINCT feed) \(rows)") { $0.count() } ?? 0
    }

    private func names(where condition: SQL) throws -> [String] {
        try database.rows("SELECT name FROM \(Self.links) WHERE \(condition) GROUP BY feed ORDER BY name") { $0.text() }
    }

    // MARK: Sending

    /// Returns what to send. An edit that the server agrees with already is done with.
    func takeEdits() throws -> [FeedWork.Edit] {
        try allowRemovals()
        let leaving: SQL = "SELECT server_id FROM \(Self.links) WHERE is_leaving AND NOT is_followed"
        let removals = try database.rows(leaving) {
            FeedWork.Edit(serverID: $0.text(), change: .remove, before: nil, count: 0)
        }

        let query: SQL = """
            SELECT server_id, feed, name, title, folder, renames, moves FROM \(Self.links) WHERE \(Self.isEdited)
            """
        let edited = try database.rows(query) { row in
            (
                serverID: row.text(), feed: row.integer(), name: row.text(), title: row.optionalText(),
                folder: row.text(), renames: row.count(), moves: row.count()
            )
        }
        var edits: [FeedWork.Edit] = []
        for link in edited {
            let folders = try FolderTable(database: database).paths(of: link.feed)
            let rename = FeedWork.Edit(
                serverID: link.serverID, change: .rename(link.name), before: link.title, count: link.renames)
            let move = FeedWork.Edit(
                serverID: link.serverID, change: .move(folders.first ?? []), before: link.folder, count: link.moves)
            let isFiled = folders.isEmpty ? link.folder.isEmpty : folders.map(FolderPath.written).contains(link.folder)
            for (edit, isAgreed) in [(rename, link.name == link.title), (move, isFiled)] where edit.count > 0 {
                if isAgreed { try confirm(edit) } else { edits.append(edit) }
            }
        }
        return edits + removals
    }

    /// A removal is done with only once the server's list lacks the feed.
    func confirm(_ edit: FeedWork.Edit) throws {
        let counter: SQL
        switch edit.change {
        case .rename: counter = "renames"
        case .move: counter = "moves"
        case .remove: return
        }
        try database.run(
            "UPDATE server_feeds SET \(counter) = 0 WHERE server_id = \(edit.serverID) AND \(counter) = \(edit.count)")
    }

    // MARK: Held removals

    /// A missing feed goes only if the next list lacks it too.
    func settleHeld(removing: Bool) throws -> HeldRemovals {
        let (held, links) = (try held(), FeedLinks(database: database))
        if !removing {
            try links.followUnfollowedAgain()
            let missing = try database.rows("SELECT server_id FROM server_feeds WHERE is_held AND is_missing") {
                $0.text()
            }
            for serverID in missing { try links.unlink(serverID, unfollowing: false) }
        }
        try database.run("UPDATE server_feeds SET is_held = FALSE")
        try allowRemovals()
        return held
    }

    private func allowRemovals() throws {
        try database.run(
            """
            UPDATE server_feeds SET is_leaving = TRUE
            WHERE NOT is_held AND \(Self.isUnfollowed)
            """)
    }
}
