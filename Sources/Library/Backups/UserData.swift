import Feeds

/// All that is the user's in one library.
struct UserData {
    let database: Connection

    /// Throws if any of it is damaged.
    func check() throws {
        for table in UserTable.all {
            try table.check(in: database)
        }
    }

    /// Makes an empty database a library that holds this and nothing else.
    func copy(to target: Connection, schema: Schema) throws {
        try schema.migrate(target)
        try target.transaction(isWriting: true) {
            for table in UserTable.all {
                try TableCopier(table, from: database, to: target).copyAll()
            }
        }
    }

    /// Adds the rows of these tables that an earlier copy has and this library lacks. It may change the copy.
    func fill(_ tables: [UserTable], from copy: UserData) throws {
        try copy.removeFeeds(atOddsWith: feedKeys())
        for table in tables {
            try TableCopier(table, from: copy.database, to: database).addMissing()
        }
    }

    /// Lets each feed answer to its first and its present address again.
    func restoreFeedKeys() throws {
        let feeds = try database.rows("SELECT id, key, address FROM feeds") { ($0.integer(), $0.text(), $0.address()) }
        for (id, key, address) in feeds {
            let first = FeedID(key: key)
            for feedID in [first, address.map { FeedID($0) } ?? first] {
                try database.run("INSERT OR IGNORE INTO feed_keys (key, feed) VALUES (\(feedID), \(id))")
            }
        }
    }

    /// Removes what belongs to a feed that is gone, which the next feed to be added would inherit with its number.
    func removeOrphans() throws {
        for table in UserTable.all where try table.columns(in: database).contains("feed") {
            try database.run("DELETE FROM \(SQL(name: table.name)) WHERE feed NOT IN (SELECT id FROM feeds)")
        }
    }

    /// Gives each saved or annotated article the rows through which it is listed and found.
    func listKeptArticles() throws {
        let saved = SavedArticles(database: database)
        let unlisted: SQL = "SELECT id FROM saved WHERE id NOT IN (SELECT id FROM stories) ORDER BY saved_at"
        for id in try database.rows(unlisted, { $0.text() }) {
            if let copy = try saved.copy(of: id) { try saved.set(id, to: copy) }
        }
        try AnnotatedArticles(database: database).listAll()
    }

    private func feedKeys() throws -> [Int64: String] {
        Dictionary(try database.rows("SELECT id, key FROM feeds") { ($0.integer(), $0.text()) }) { first, _ in first }
    }

    /// A number can pass from one feed to another, and a folder or a password must not pass with it.
    private func removeFeeds(atOddsWith present: [Int64: String]) throws {
        let presentKeys = Set(present.values)
        for (id, key) in try feedKeys() where present[id] != key && (present[id] != nil || presentKeys.contains(key)) {
            try database.run("DELETE FROM feeds WHERE id = \(id)")
        }
        try removeOrphans()
    }
}
