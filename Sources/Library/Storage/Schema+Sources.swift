extension Schema {
    /// The part of format 2 through which `source:` finds articles without visiting every one.
    static let sourceNames: String = """
        -- Every name that an article has been listed under. One that is no longer used does no harm, so it stays.
        CREATE TABLE sources (name TEXT PRIMARY KEY) WITHOUT ROWID;
        INSERT INTO sources SELECT DISTINCT source FROM listings;
        CREATE INDEX listings_by_source ON listings (source);
        CREATE INDEX ownerless_stories ON stories (source) WHERE owner IS NULL;

        CREATE TRIGGER name_source AFTER INSERT ON listings BEGIN
            INSERT INTO sources VALUES (new.source) ON CONFLICT DO NOTHING;
        END;
        CREATE TRIGGER rename_source AFTER UPDATE OF source ON listings BEGIN
            INSERT INTO sources VALUES (new.source) ON CONFLICT DO NOTHING;
        END;
        """
}
