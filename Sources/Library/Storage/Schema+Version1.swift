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

        -- Only what filters need, so that a pass over every story reads little. A story that is not shared is listed
        -- by its owner alone.
        CREATE TABLE stories (
            position INTEGER PRIMARY KEY, read_at REAL, has_muted_word INTEGER NOT NULL,
            source TEXT NOT NULL COLLATE NOCASE, owner INTEGER, is_shared INTEGER NOT NULL DEFAULT 0,
            text INTEGER NOT NULL, id TEXT NOT NULL UNIQUE
        );
        CREATE INDEX stories_by_reading ON stories (read_at);
        CREATE INDEX shared_stories ON stories (position) WHERE is_shared;

        -- In order of arrival, not of date, so that a refresh fills each page and writes it once.
        CREATE TABLE texts (
            number INTEGER PRIMARY KEY, word_count INTEGER NOT NULL, date REAL, title TEXT NOT NULL, link TEXT,
            author TEXT, picture TEXT, enclosure TEXT, summary TEXT, opening TEXT, remainder TEXT
        );
        CREATE VIRTUAL TABLE search USING fts5 (terms, content = '', tokenize = ascii, prefix = '1 2', columnsize = 0);
        INSERT INTO search (search, rank) VALUES ('automerge', 8), ('hashsize', 8000000);
        -- FTS5 reports damage if more words are removed than were added, and a later Unicode may find a few more in a
        -- story. These, which belong to no story and match no search, keep the count above zero.
        INSERT INTO search (rowid, terms) VALUES (-1, replace(hex(zeroblob(10000)), '00', '§ '));

        -- Counts the stories that are not shared and have no muted word. The feed of those with no owner is 0.
        CREATE TABLE tallies (
            feed INTEGER NOT NULL, source TEXT NOT NULL COLLATE NOCASE, total INTEGER NOT NULL, unread INTEGER NOT NULL,
            PRIMARY KEY (feed, source)
        ) WITHOUT ROWID;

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
        CREATE TRIGGER count_story AFTER INSERT ON stories BEGIN
            INSERT INTO tallies SELECT coalesce(new.owner, 0), new.source, 1, new.read_at IS NULL
            WHERE NOT new.is_shared AND NOT new.has_muted_word
            ON CONFLICT DO UPDATE SET total = total + 1, unread = unread + excluded.unread;
        END;
        CREATE TRIGGER recount_story AFTER UPDATE ON stories BEGIN
            INSERT INTO tallies SELECT coalesce(new.owner, 0), new.source, 1, new.read_at IS NULL
            WHERE NOT new.is_shared AND NOT new.has_muted_word
            ON CONFLICT DO UPDATE SET total = total + 1, unread = unread + excluded.unread;
            UPDATE tallies SET total = total - 1, unread = unread - (old.read_at IS NULL)
            WHERE feed = coalesce(old.owner, 0) AND source = old.source AND NOT old.is_shared AND NOT old.has_muted_word;
        END;
        CREATE TRIGGER uncount_story AFTER DELETE ON stories BEGIN
            UPDATE tallies SET total = total - 1, unread = unread - (old.read_at IS NULL)
            WHERE feed = coalesce(old.owner, 0) AND source = old.source AND NOT old.is_shared AND NOT old.has_muted_word;
        END;
        CREATE TRIGGER drop_tally AFTER UPDATE OF total ON tallies WHEN new.total = 0 BEGIN
            DELETE FROM tallies WHERE feed = new.feed AND source = new.source;
        END;
        CREATE TRIGGER rename_feed AFTER UPDATE OF given_title, listed_title, own_title, host ON feeds
        WHEN new.name IS NOT old.name BEGIN
            UPDATE listings SET source = new.name WHERE feed = new.id;
            UPDATE stories SET source = new.name
            WHERE owner = new.id AND position IN (SELECT position FROM listings WHERE feed = new.id);
        END;
        """
}
