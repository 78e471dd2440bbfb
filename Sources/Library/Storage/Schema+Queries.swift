extension Schema {
    /// The part of format 2 through which a query finds a source's articles, the read, the unread or the kept ones,
    /// without visiting every article.
    static let queryIndexes: String = """
        -- Every name that an article has been listed under. One that is no longer used does no harm, so it stays.
        CREATE TABLE sources (name TEXT PRIMARY KEY) WITHOUT ROWID;
        INSERT INTO sources SELECT DISTINCT source FROM listings;
        CREATE INDEX listings_by_source ON listings (source);
        CREATE INDEX ownerless_stories ON stories (source) WHERE owner IS NULL;
        CREATE INDEX unread_stories ON stories (owner) WHERE read_at IS NULL;
        CREATE INDEX read_stories ON stories (position) WHERE read_at IS NOT NULL;

        CREATE TRIGGER name_source AFTER INSERT ON listings BEGIN
            INSERT INTO sources VALUES (new.source) ON CONFLICT DO NOTHING;
        END;
        CREATE TRIGGER rename_source AFTER UPDATE OF source ON listings BEGIN
            INSERT INTO sources VALUES (new.source) ON CONFLICT DO NOTHING;
        END;

        -- A kept story is saved, or has a tag or a note. Its index spares a search of all ids for each of those marks.
        ALTER TABLE stories ADD COLUMN is_kept INTEGER NOT NULL DEFAULT 0;
        UPDATE stories SET is_kept = TRUE WHERE id IN (SELECT id FROM saved);
        CREATE INDEX kept_stories ON stories (position, id) WHERE is_kept;
        CREATE TRIGGER keep_story AFTER INSERT ON stories WHEN \(isKept("new.id")) BEGIN
            UPDATE stories SET is_kept = TRUE WHERE position = new.position;
        END;
        \(keepingTables.map(keepingTriggers).joined())
        """

    private static let keepingTables: [String] = ["saved", "tags", "notes"]

    private static func isKept(_ id: String) -> String {
        keepingTables.map { "EXISTS (SELECT 1 FROM \($0) WHERE \($0).id = \(id))" }.joined(separator: " OR ")
    }

    private static func keepingTriggers(on table: String) -> String {
        """
        CREATE TRIGGER keep_for_\(table) AFTER INSERT ON \(table) BEGIN
            UPDATE stories SET is_kept = TRUE WHERE id = new.id AND NOT is_kept;
        END;
        CREATE TRIGGER release_for_\(table) AFTER DELETE ON \(table) WHEN NOT (\(isKept("old.id"))) BEGIN
            UPDATE stories SET is_kept = FALSE WHERE id = old.id;
        END;
        """
    }
}
