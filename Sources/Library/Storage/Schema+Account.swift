extension Schema {
    /// The part of format 2 that holds the account, what its server was last known to have, and what it has yet to hear.
    static let accountTables: String = """
        -- An account is behind from when a sync starts to store articles until one ends.
        CREATE TABLE account (
            slot INTEGER PRIMARY KEY CHECK (slot = 1), kind TEXT NOT NULL, address TEXT NOT NULL, user TEXT NOT NULL,
            password TEXT, password_command TEXT, last_sync REAL, failure TEXT, is_behind INTEGER NOT NULL DEFAULT 1
        ) WITHOUT ROWID;
        CREATE TABLE sync_notes (note TEXT PRIMARY KEY NOT NULL, is_told INTEGER NOT NULL DEFAULT 0);

        -- The address, title and folder are the server's. `renames` and `moves` count the edits that it has yet to get.
        -- A missing feed is not in its list, a leaving one is being removed from it, and a held one waits for the user.
        CREATE TABLE server_feeds (
            server_id TEXT PRIMARY KEY NOT NULL, feed INTEGER NOT NULL, address TEXT, title TEXT, folder TEXT,
            renames INTEGER NOT NULL DEFAULT 0, moves INTEGER NOT NULL DEFAULT 0,
            is_missing INTEGER NOT NULL DEFAULT 0, is_held INTEGER NOT NULL DEFAULT 0, is_leaving INTEGER NOT NULL DEFAULT 0
        );
        CREATE INDEX server_feeds_by_feed ON server_feeds (feed);
        CREATE TABLE local_feeds (feed INTEGER PRIMARY KEY, address TEXT NOT NULL, reason TEXT NOT NULL, refused_at REAL);

        -- An item that was passed over has no article. `misses` counts the times in a row that the server lacked it.
        CREATE TABLE server_items (
            server_id TEXT PRIMARY KEY NOT NULL, server_feed TEXT, article TEXT,
            title_digest INTEGER NOT NULL, link_digest INTEGER NOT NULL,
            is_read INTEGER NOT NULL, is_starred INTEGER NOT NULL, misses INTEGER NOT NULL DEFAULT 0
        );
        CREATE INDEX server_items_by_article ON server_items (article);
        CREATE INDEX open_server_items ON server_items (misses) WHERE NOT is_read OR is_starred;
        CREATE TRIGGER resume_synced_feed AFTER UPDATE OF is_followed, is_paused ON feeds
        WHEN new.is_followed AND NOT new.is_paused AND (old.is_paused OR NOT old.is_followed) BEGIN
            DELETE FROM server_items
            WHERE article IS NULL AND server_feed IN (SELECT server_id FROM server_feeds WHERE feed = new.id);
            UPDATE account SET is_behind = TRUE WHERE new.id IN (SELECT feed FROM server_feeds);
        END;

        -- `mark` names the table that has the wanted value. A row gets a new serial number whenever that changes.
        CREATE TABLE outbox (
            serial INTEGER PRIMARY KEY AUTOINCREMENT, mark TEXT NOT NULL, article TEXT NOT NULL, UNIQUE (mark, article)
        );
        \(SyncedMark.allCases.map { outboxTriggers(on: $0.rawValue) }.joined())
        """

    /// Triggers fill the outbox, so no way of marking can forget to. Renewing a mark that is there changes nothing.
    private static func outboxTriggers(on table: String) -> String {
        func queue(_ id: String) -> String {
            """
            EXISTS (SELECT 1 FROM server_items WHERE article = \(id)) BEGIN
                DELETE FROM outbox WHERE mark = '\(table)' AND article = \(id);
                INSERT INTO outbox (mark, article) VALUES ('\(table)', \(id));
            END;
            """
        }
        return """
            CREATE TRIGGER queue_added_\(table) BEFORE INSERT ON \(table)
            WHEN NOT EXISTS (SELECT 1 FROM \(table) WHERE id = new.id) AND \(queue("new.id"))
            CREATE TRIGGER queue_removed_\(table) AFTER DELETE ON \(table) WHEN \(queue("old.id"))
            """
    }
}
