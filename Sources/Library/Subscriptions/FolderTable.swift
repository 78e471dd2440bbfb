import Feeds

/// The folders. One exists for as long as a followed feed is in it, or in a folder inside it.
struct FolderTable {
    let database: Connection

    private var subscriptions: SubscriptionTable { SubscriptionTable(database: database) }

    /// Reads every folder, those that hold only other folders included, in the order of a tree.
    func all() throws -> [[String]] {
        let paths = try database.rows("SELECT DISTINCT path FROM folders") { FolderPath.names(in: $0.text()) }
        let ancestors = paths.flatMap { path in path.indices.map { Array(path[...$0]) } }
        return ancestors.distinct(by: \.self).sorted {
            FolderPath.text(of: $0).lowercased() < FolderPath.text(of: $1).lowercased()
        }
    }

    func paths(of feed: Int64) throws -> [[String]] {
        let query: SQL = "SELECT path FROM folders WHERE feed = \(feed) ORDER BY rowid"
        return try database.rows(query) { FolderPath.names(in: $0.text()) }.filter { !$0.isEmpty }
    }

    /// Each folder is given as `FolderPath` stores it.
    func setFolders(_ folders: [String], of feed: Int64) throws {
        try database.run("DELETE FROM folders WHERE feed = \(feed)")
        for folder in folders {
            try database.run("INSERT INTO folders (feed, path) VALUES (\(feed), \(folder))")
        }
    }

    /// An imported folder may have a slash in its name, so a typed path means the folder that is written that way.
    func path(meantBy typed: [String]) throws -> [String] {
        let folders = try all()
        if folders.contains(typed) { return typed }
        return folders.first { FolderPath.parse(FolderPath.written($0)) == typed } ?? typed
    }

    /// Moves a folder's feeds and folders into another, or to the top if that is the empty path.
    func move(_ folder: [String], to typed: [String]) throws -> Undo {
        let target = try path(meantBy: typed)
        return try rewriteFeeds(in: folder) { subscription in
            let paths = subscription.folders.map(FolderPath.names).map { path in
                path.starts(with: folder) ? target + path.dropFirst(folder.count) : path
            }
            subscription.folders = paths.filter { !$0.isEmpty }.map(FolderPath.text).distinct(by: \.self)
        }
    }

    func unfollowFeeds(in folder: [String]) throws -> Undo {
        try rewriteFeeds(in: folder) { $0 = FeedSubscription(feedID: $0.feedID) }
    }

    private func rewriteFeeds(in folder: [String], _ rewrite: (inout FeedSubscription) -> Void) throws -> Undo {
        guard !folder.isEmpty else { return Undo() }
        let query: SQL = "SELECT key FROM feeds WHERE \(try ArticleFilter.Scope.folder(folder).feedCondition())"
        var steps: [Undo.Step] = []
        for feedID in try database.rows(query, { FeedID(key: $0.text()) }) {
            let before = try subscriptions.read(feedID)
            var after = before
            rewrite(&after)
            guard after != before else { continue }
            try subscriptions.write(after)
            steps.append(.subscription(before))
        }
        return Undo(steps)
    }
}

extension Library {
    /// Reads the path of every folder, in the order of a tree.
    package func folders() -> Call<[[String]]> {
        read(on: reader) { try FolderTable(database: $0).all() }
    }

    /// Renames a folder, or merges it into one that exists. The empty path stands for the top.
    package func moveFolder(_ folder: [String], to target: [String]) -> Call<Undo> {
        change { database, _ in try FolderTable(database: database).move(folder, to: target) }
    }

    /// Unfollows the feeds in a folder, and in any folder inside it.
    package func unfollowFeeds(in folder: [String]) -> Call<Undo> {
        change { database, _ in try FolderTable(database: database).unfollowFeeds(in: folder) }
    }
}
