import Feeds

/// Where a feed is fetched from, as an undo puts it back.
struct FeedLocation: Sendable {
    var feedID: FeedID
    var address: WebAddress
    /// The keys that have changed hands since, each with the feed that had it, if any did.
    var changedKeys: [FeedID: Int64?] = [:]
}

/// Changes what the user has chosen for a followed feed. No article or mark is touched.
struct FeedEditor {
    let database: Connection

    private var feeds: FeedTable { FeedTable(database: database) }
    private var subscriptions: SubscriptionTable { SubscriptionTable(database: database) }

    func apply(_ changes: [FeedChange], to feedID: FeedID) throws -> Result<Undo, FeedRefusal> {
        let before = try subscriptions.read(feedID)
        guard before.isFollowed, let id = try feeds.rowID(for: feedID), let present = before.address else {
            return .failure(.notFollowed)
        }
        let isProgram = (present.programFeedName ?? changes.address?.programFeedName) != nil
        guard !isProgram || !changes.contains(where: \.concernsServer) else { return .failure(.program) }
        var after = before
        after.apply(try changes.map(matchingFolders), at: present)
        let gainsSecret =
            (after.login ?? before.login) != before.login || (after.headers ?? before.headers) != before.headers
        let moves = (changes.address ?? present).withoutLogin != present.withoutLogin
        if gainsSecret || moves, try feeds.isSynced(id) { return .failure(.synced) }

        var location = FeedLocation(feedID: feedID, address: present)
        var address = present
        if let wanted = changes.address?.withoutLogin, wanted != present.withoutLogin {
            let isOwn = try feeds.rowID(for: FeedID(wanted)) == id
            address = isOwn ? wanted : try feeds.storedForm(of: after.login.map(wanted.adding) ?? wanted)
            let rival: SQL = """
                SELECT name FROM feeds WHERE id = \(try feeds.rowID(for: FeedID(address))) AND id <> \(id) AND is_followed
                """
            if let name = try database.first(rival, { $0.text() }) { return .failure(.addressTaken(by: name)) }
            location.changedKeys = try takeKey(FeedID(address), for: id)
            if isOwn, try releaseKey(of: present, from: id, goingBackTo: address) {
                location.changedKeys[FeedID(present)] = id
            }
            try point(id, at: address)
        }
        guard after != before || address != present else { return .success(Undo()) }

        let mutes = try keepingMute(of: id) { try subscriptions.write(after) }
        return .success(Undo([.subscription(before)] + mutes.steps + (address == present ? [] : [.location(location)])))
    }

    func restore(_ location: FeedLocation) throws {
        guard let id = try feeds.rowID(for: location.feedID) else { return }
        for (key, owner) in location.changedKeys {
            try database.run("DELETE FROM feed_keys WHERE key = \(key)")
            try database.run("INSERT INTO feed_keys (key, feed) SELECT \(key), id FROM feeds WHERE id = \(owner)")
        }
        if try feeds.address(of: id) != location.address { try point(id, at: location.address) }
    }

    /// A feed that had the key is not followed, and gives up all of its keys. Unlike a merge, that can be undone.
    private func takeKey(_ key: FeedID, for id: Int64) throws -> [FeedID: Int64?] {
        guard let owner = try feeds.rowID(for: key) else {
            try database.run("INSERT INTO feed_keys (key, feed) VALUES (\(key), \(id))")
            return [key: nil]
        }
        guard owner != id else { return [:] }
        let keys = try database.rows("SELECT key FROM feed_keys WHERE feed = \(owner)") { FeedID(named: $0.text()) }
        try database.run("UPDATE feed_keys SET feed = \(id) WHERE feed = \(owner)")
        return Dictionary(keys.map { ($0, owner) }) { first, _ in first }
    }

    /// An address that the feed goes back from was a mistake, and may be another feed's. Its first one stays its own.
    private func releaseKey(of left: WebAddress, from id: Int64, goingBackTo address: WebAddress) throws -> Bool {
        let first = try database.first("SELECT key FROM feeds WHERE id = \(id)") { FeedID(key: $0.text()) }
        guard ![first, FeedID(address)].contains(FeedID(left)) else { return false }
        try database.run("DELETE FROM feed_keys WHERE key = \(FeedID(left)) AND feed = \(id)")
        return database.changeCount > 0
    }

    /// A source is muted by its name, so a feed that is renamed is muted under the new one too.
    private func keepingMute(of id: Int64, through change: () throws -> Void) throws -> Undo {
        let mutes = Mutes(database: database)
        let name = { try database.first("SELECT name FROM feeds WHERE id = \(id)") { $0.text() } ?? "" }
        let wasMuted = try mutes.hides(source: name())
        try change()
        return wasMuted ? try mutes.setMuted(true, .source(name())) : Undo()
    }

    /// Nothing that the last address answered holds for the next.
    private func point(_ id: Int64, at address: WebAddress) throws {
        try feeds.setAddress(address, of: id)
        try database.run(
            """
            UPDATE feeds SET etag = NULL, last_modified = NULL, last_attempt = NULL, time_to_live = NULL, max_age = NULL,
                failure_kind = NULL, failure_message = NULL, retry_after = NULL
            WHERE id = \(id)
            """)
    }

    private func matchingFolders(in change: FeedChange) throws -> FeedChange {
        let folders = FolderTable(database: database)
        return switch change {
        case .folders(let paths): .folders(try paths.map(folders.path(meantBy:)))
        case .addedFolders(let paths): .addedFolders(try paths.map(folders.path(meantBy:)))
        default: change
        }
    }
}

extension Library {
    /// Makes all of the changes or, if it refuses one, none.
    package func apply(_ changes: [FeedChange], to feedID: FeedID) -> Call<Result<Undo, FeedRefusal>> {
        change { database, _ in try FeedEditor(database: database).apply(changes, to: feedID) }
    }
}
