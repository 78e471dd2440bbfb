extension Schema {
    /// The part of format 2 through which a query finds a source's articles, or some feeds' unread ones, without
    /// visiting every article.
    static let queryIndexes: String = """
        -- Every name that an article has been listed under. One that is no longer used does no harm, so it stays.
        CREATE TABLE sources (name TEXT PRIMARY KEY) WITHOUT ROWID;
        INSERT INTO sources SELECT DISTINCT source FROM listings;
        CREATE INDEX listings_by_source ON listings (source);
        CREATE INDEX ownerless_stories ON stories (source) WHERE owner IS NULL;
        CREATE INDEX unread_stories ON stories (owner) WHERE read_at IS NULL;

        CREATE TRIGGER name_source AFTER INSERT ON listings BEGIN
            INSERT INTO sources VALUES (new.source) ON CONFLICT DO NOTHING;
        END;
        CREATE TRIGGER rename_source AFTER UPDATE OF source ON listings BEGIN
            INSERT INTO sources VALUES (new.source) ON CONFLICT DO NOTHING;
        END;
        """
}
