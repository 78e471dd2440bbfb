/// The read and saved marks that the server has yet to hear of. Triggers add the user's.
struct MarkOutbox {
    private static let batchSize: Int = 250
    private static let hasItem: SQL = "EXISTS (SELECT 1 FROM server_items WHERE server_items.article = outbox.article)"

    let database: Connection

    func count() throws -> Int {
        try database.first("SELECT count(*) FROM outbox WHERE \(Self.hasItem)") { $0.count() } ?? 0
    }

    func holds(_ mark: SyncedMark, of article: String) throws -> Bool {
        try database.hasRows("SELECT 1 FROM outbox WHERE mark = \(mark.rawValue) AND article = \(article)")
    }

    func set(isWaiting: Bool, _ mark: SyncedMark, of article: String) throws {
        if isWaiting {
            try database.run("INSERT OR IGNORE INTO outbox (mark, article) VALUES (\(mark.rawValue), \(article))")
        } else {
            try database.run("DELETE FROM outbox WHERE mark = \(mark.rawValue) AND article = \(article)")
        }
    }

    /// Returns the next rows to send, which stay until they are confirmed.
    ///
    /// A mark that is set counts as on the server from now on, since the answer may be lost. So clearing one has to be
    /// sent only where the server is thought to have it, and an edit that was undone in time overwrites nothing.
    func take(except refused: Set<MarkChange>) throws -> MarkBatch? {
        for change in MarkChange.all where !refused.contains(change) {
            let query: SQL = """
                SELECT serial, article FROM outbox WHERE mark = \(change.mark.rawValue) AND \(Self.hasItem)
                AND EXISTS (SELECT 1 FROM \(change.mark.table) WHERE id = outbox.article) = \(change.isSet)
                LIMIT \(Self.batchSize)
                """
            let rows = try database.rows(query) { (serial: $0.integer(), article: $0.text()) }
            guard !rows.isEmpty else { continue }
            let ids = try rows.flatMap { try itemIDs(of: $0.article, for: change) }
            let batch = MarkBatch(change: change, itemIDs: ids, serials: rows.map(\.serial))
            if change.isSet { try assume(batch) }
            return batch
        }
        return nil
    }

    /// A row that has been changed since it was taken has another serial number, and stays.
    func confirm(_ batch: MarkBatch) throws {
        try assume(batch)
        try database.run("DELETE FROM outbox WHERE serial IN (\(SQL(selecting: batch.serials)))")
    }

    /// A star that went with its feed is given to the article's item in another feed, if there is one.
    func passOnStars(fromFeed serverID: String) throws {
        try database.run(
            """
            INSERT OR IGNORE INTO outbox (mark, article)
            SELECT \(SyncedMark.saved.rawValue), id FROM saved
            WHERE EXISTS (SELECT 1 FROM server_items WHERE article = saved.id AND server_feed = \(serverID) AND is_starred)
            AND EXISTS (SELECT 1 FROM server_items WHERE article = saved.id AND \(ServerItems.isThere))
            """)
    }

    /// A restored outbox waits for its items, but only until all have come.
    func removeUndeliverable() throws {
        try database.run("DELETE FROM outbox WHERE NOT \(Self.hasItem)")
    }

    private func assume(_ batch: MarkBatch) throws {
        try database.run(
            """
            UPDATE server_items SET \(batch.change.mark.column) = \(batch.change.isSet)
            WHERE server_id IN (\(try SQL(selecting: batch.itemIDs)))
            """)
    }

    /// An article may be several items on the server. One star is enough for it.
    private func itemIDs(of article: String, for change: MarkChange) throws -> [String] {
        let choice: SQL =
            switch (change.mark, change.isSet) {
            case (.read, true): ""
            case (.saved, true): "ORDER BY \(ServerItems.isThere) DESC, is_starred DESC, rowid DESC LIMIT 1"
            case (_, false): "AND \(change.mark.column)"
            }
        return try database.rows("SELECT server_id FROM server_items WHERE article = \(article) \(choice)") {
            $0.text()
        }
    }
}
