extension Schema {
    static let version1: String = """
        -- A service's list has no address.
        CREATE TABLE feeds (
            id INTEGER PRIMARY KEY, key TEXT NOT NULL, is_followed INTEGER NOT NULL DEFAULT 0,
            address TEXT, host TEXT, given_title TEXT, listed_title TEXT, own_title TEXT,
            name TEXT AS (coalesce(given_title, listed_title, own_title, host, key)),
            site TEXT, summary TEXT, etag TEXT, last_modified TEXT, last_attempt REAL, last_success REAL,
            failure_kind TEXT, failure_message TEXT, retry_after REAL
        );
        CREATE TABLE feed_keys (key TEXT PRIMARY KEY, feed INTEGER NOT NULL) WITHOUT ROWID;
        CREATE TABLE folders (feed INTEGER NOT NULL, path TEXT NOT NULL, UNIQUE (feed, path));

        -- Only what filters need, so that a pass over every story reads little.
        CREATE TABLE stories (
            position INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, source TEXT NOT NULL COLLATE NOCASE,
            owner INTEGER, read_at REAL, has_muted_word INTEGER NOT NULL
        );
        CREATE TABLE headlines (
            position INTEGER PRIMARY KEY, title TEXT NOT NULL, link TEXT, author TEXT, date REAL, summary TEXT,
            picture TEXT, enclosure TEXT, word_count INTEGER NOT NULL
        );
        CREATE TABLE texts (position INTEGER PRIMARY KEY, opening TEXT, terms TEXT NOT NULL, remainder TEXT);
        CREATE VIRTUAL TABLE search USING fts5 (
            terms, content = texts, content_rowid = position, tokenize = ascii, prefix = '1 2 3',
            detail = none, columnsize = 0
        );
        INSERT INTO search (search, rank) VALUES ('automerge', 8);

        CREATE TABLE listings (
            feed INTEGER NOT NULL, position INTEGER NOT NULL, source TEXT NOT NULL,
            first_seen REAL NOT NULL, is_dropped INTEGER NOT NULL,
            guid_digest INTEGER, link_digest INTEGER, title_digest INTEGER NOT NULL, text_digest INTEGER NOT NULL,
            details_digest INTEGER NOT NULL, stated_date REAL,
            PRIMARY KEY (feed, position)
        ) WITHOUT ROWID;
        CREATE INDEX listings_by_story ON listings (position);
        CREATE INDEX dropped_listings ON listings (first_seen) WHERE is_dropped;
        CREATE TABLE pruned (id_digest INTEGER PRIMARY KEY);

        CREATE TABLE read_marks (id TEXT PRIMARY KEY, read_at REAL NOT NULL, sweep INTEGER) WITHOUT ROWID;
        CREATE TABLE saved (id TEXT PRIMARY KEY NOT NULL, saved_at REAL NOT NULL, article TEXT NOT NULL);
        CREATE TABLE mutes (kind TEXT NOT NULL, text TEXT NOT NULL COLLATE NOCASE, UNIQUE (kind, text));
        CREATE TABLE shelved (
            place INTEGER PRIMARY KEY AUTOINCREMENT, shelf TEXT NOT NULL, id TEXT NOT NULL,
            kept_at REAL NOT NULL, item TEXT NOT NULL, UNIQUE (shelf, id)
        );

        CREATE TRIGGER mark_read AFTER INSERT ON read_marks BEGIN
            UPDATE stories SET read_at = new.read_at WHERE id = new.id;
        END;
        CREATE TRIGGER mark_unread AFTER DELETE ON read_marks BEGIN
            UPDATE stories SET read_at = NULL WHERE id = old.id;
        END;
        CREATE TRIGGER rename_feed AFTER UPDATE OF given_title, listed_title, own_title, host ON feeds
        WHEN new.name IS NOT old.name BEGIN
            UPDATE listings SET source = new.name WHERE feed = new.id;
            UPDATE stories SET source = new.name
            WHERE owner = new.id AND position IN (SELECT position FROM listings WHERE feed = new.id);
        END;
        """
}
