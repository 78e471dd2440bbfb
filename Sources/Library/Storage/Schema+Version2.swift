import Feeds

extension Schema {
    static let version2: String = """
        ALTER TABLE texts RENAME COLUMN enclosure TO enclosures;
        ALTER TABLE texts ADD COLUMN comments TEXT;
        ALTER TABLE texts ADD COLUMN base TEXT;
        ALTER TABLE texts ADD COLUMN body_source TEXT;
        UPDATE texts SET enclosures = json_array(json_object('link', enclosures)) WHERE enclosures IS NOT NULL;
        UPDATE saved SET article = json_set(json_remove(article, '$.enclosure'), '$.enclosures', json(iif(
            json_type(article, '$.enclosure') = 'text',
            json_array(json_object('link', json_extract(article, '$.enclosure'))), '[]')))
        WHERE json_valid(article);
        UPDATE saved SET article = json_set(article, '$.feedHost', host) FROM stories JOIN feeds ON feeds.id = owner
        WHERE stories.id = saved.id AND host IS NOT NULL AND json_valid(article);

        -- The first two are in seconds. The last is the time of the last success by the server's clock.
        ALTER TABLE feeds ADD COLUMN time_to_live INTEGER;
        ALTER TABLE feeds ADD COLUMN max_age INTEGER;
        ALTER TABLE feeds ADD COLUMN server_date REAL;
        ALTER TABLE feeds ADD COLUMN is_paused INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE feeds ADD COLUMN is_hidden INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE feeds ADD COLUMN refresh_interval INTEGER;
        ALTER TABLE feeds ADD COLUMN full_text TEXT NOT NULL DEFAULT 'auto';
        CREATE TABLE logins (feed INTEGER PRIMARY KEY, user TEXT NOT NULL, password TEXT NOT NULL);
        CREATE TABLE headers (feed INTEGER PRIMARY KEY, server TEXT NOT NULL, fields TEXT NOT NULL);

        -- A page that could not be had is null.
        CREATE TABLE pages (id TEXT PRIMARY KEY NOT NULL, tried_at REAL NOT NULL, page TEXT);
        CREATE TRIGGER drop_page AFTER DELETE ON stories BEGIN
            DELETE FROM pages WHERE id = old.id;
        END;

        -- Format 1 did not record when a feed dropped an item, but it was no later than the feed's last answer.
        ALTER TABLE listings RENAME COLUMN first_seen TO since;
        UPDATE listings SET since = max(since, feeds.last_success) FROM feeds
        WHERE is_dropped AND feeds.id = feed AND address IS NOT NULL AND last_success IS NOT NULL;

        CREATE TABLE tags (id TEXT NOT NULL, tag TEXT NOT NULL, PRIMARY KEY (id, tag)) WITHOUT ROWID;
        CREATE TABLE notes (id TEXT PRIMARY KEY NOT NULL, note TEXT NOT NULL);
        -- The copy of an article that has a tag or a note is in the JSON of a saved article.
        CREATE TABLE annotated (id TEXT PRIMARY KEY NOT NULL, placed_at REAL NOT NULL, article TEXT NOT NULL);
        \(copyTrigger(on: "tags"))
        \(copyTrigger(on: "notes"))

        ALTER TABLE mutes ADD COLUMN expires_at REAL;

        ALTER TABLE pruned ADD COLUMN title_digest INTEGER;
        ALTER TABLE pruned ADD COLUMN stated_date REAL;
        CREATE TABLE aliases (
            feed INTEGER NOT NULL, id TEXT NOT NULL, item_digest INTEGER NOT NULL, PRIMARY KEY (feed, id)
        ) WITHOUT ROWID;
        """

    /// The columns into which format 1 could copy a feed's address, by way of a relative link or a message.
    private static let columnsWithAddresses: KeyValuePairs<String, [String]> = [
        "feeds": ["given_title", "listed_title", "own_title", "site", "failure_message"],
        "texts": ["title", "link", "picture", "enclosures", "summary", "opening", "remainder"],
        "saved": ["article"],
    ]

    private static func copyTrigger(on table: String) -> String {
        """
        CREATE TRIGGER copy_for_\(table) AFTER INSERT ON \(table) WHEN new.id NOT IN (SELECT id FROM annotated) BEGIN
            INSERT INTO annotated SELECT id, position / \(ArticlePosition.perSecond), json_object(
                'id', id, 'title', title, 'link', link, 'source', source, 'author', author, 'date', date,
                'summary', summary, 'body', opening || coalesce(remainder, ''), 'bodySource', body_source, 'base', base,
                'picture', picture, 'enclosures', json(coalesce(enclosures, '[]')), 'comments', comments,
                'feedHost', (SELECT host FROM feeds WHERE feeds.id = owner))
            FROM stories JOIN texts ON texts.number = stories.text WHERE id = new.id;
        END;
        """
    }

    static func migrateToVersion2(_ database: Connection) throws {
        try database.run(script: version2)
        try removeLoginsFromTexts(in: database)
        try rekeyFeeds(in: database)
        try rebuildIndex(in: database)
    }

    private static func removeLoginsFromTexts(in database: Connection) throws {
        let addresses = try database.rows("SELECT key FROM feed_keys") { $0.address() }
        let spellings = addresses.compactMap {
            $0?.login == nil ? nil : $0?.text.cut(at: "@").before.cut(at: ":").after
        }
        // JSON escapes a quotation mark.
        for spelling in Set(spellings + spellings.map { $0.replacing("\"", with: "\\\"") }) {
            for (table, columns) in columnsWithAddresses {
                for column in columns.map(SQL.init(name:)) {
                    try database.run(
                        """
                        UPDATE \(SQL(name: table)) SET \(column) = replace(\(column), \(spelling + "@"), '//')
                        WHERE instr(\(column), \(spelling + "@"))
                        """)
                }
            }
        }
    }

    /// Moves logins out of addresses, and makes one feed of those that differed only in their spelling.
    private static func rekeyFeeds(in database: Connection) throws {
        let table = FeedTable(database: database)
        let oldKeys = try database.rows("SELECT feed, key FROM feed_keys") { (feed: $0.integer(), key: $0.text()) }
        // Of twins the first is kept, so a followed one that works comes first. A login stays with its address.
        let query: SQL = """
            SELECT id, key, address, is_followed FROM feeds WHERE address IS NOT NULL
            ORDER BY is_followed DESC, address NOT LIKE '%@%', failure_kind IS NOT NULL, address NOT LIKE 'https:%',
                last_success DESC, id DESC
            """
        let feeds = try database.rows(query) {
            (id: $0.integer(), key: $0.address(), address: $0.address(), isFollowed: $0.flag())
        }
        let keysByFeed = Dictionary(grouping: oldKeys, by: \.feed)
        try database.run("DELETE FROM feed_keys WHERE feed IN (SELECT id FROM feeds WHERE address IS NOT NULL)")

        for case (let id, let key?, let present?, let isFollowed) in feeds {
            // Format 1 could lose the login on a redirect, and then only the first address has it.
            let address = present.login == nil ? present.inheritingLogin(from: key) : present
            let stored = try table.storedForm(of: address)
            let respell = { (old: WebAddress) in stored.login.map(old.adding) ?? old.withoutLogin }
            try database.run("UPDATE feeds SET key = \(respell(key)), address = \(stored) WHERE id = \(id)")
            if isFollowed, let login = address.login {
                try database.run("INSERT INTO logins VALUES (\(id), \(login.user), \(login.password))")
                // The key that its ids were made from has changed, and a whole fetch records them as aliases.
                try database.run("UPDATE feeds SET etag = NULL, last_modified = NULL WHERE id = \(id)")
            }

            let addresses = [address, key] + keysByFeed[id, default: []].compactMap { WebAddress($0.key) }
            let feedIDs = addresses.map { FeedID(respell($0)) }
            let twins = try feedIDs.compactMap(table.rowID).distinct(by: \.self)
            for feedID in feedIDs {
                try database.run("INSERT OR IGNORE INTO feed_keys (key, feed) VALUES (\(feedID), \(id))")
            }
            for twin in twins.dropFirst() + (twins.isEmpty ? [] : [id]) {
                try table.merge(twin, into: twins.first ?? id)
            }
        }
    }

    /// Format 2 indexes authors, and reads ruby and entities as the reader shows them.
    private static func rebuildIndex(in database: Connection) throws {
        try database.run("INSERT INTO search (search) VALUES ('delete-all')")
        try database.run("INSERT INTO search (rowid, terms) VALUES (-1, replace(hex(zeroblob(10000)), '00', '§ '))")
        for position in try database.rows("SELECT position FROM stories ORDER BY 1", { $0.integer() }) {
            let terms = try ArticleTerms(at: position, in: database)?.terms
            try database.run("INSERT INTO search (rowid, terms) VALUES (\(position), \(terms))")
        }
    }
}
