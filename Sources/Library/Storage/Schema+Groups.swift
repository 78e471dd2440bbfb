extension Schema {
    /// The part of format 2 that says which articles are about one event.
    static let groupTables: String = """
        -- An article that is alone has no group. A group's id is the position that its first member had.
        -- A member remembers the group that a merge took it from, and when it was made the lead of how many.
        CREATE TABLE placements (
            position INTEGER PRIMARY KEY, group_id INTEGER, outlet INTEGER NOT NULL,
            arrived_at REAL NOT NULL, placed_at REAL NOT NULL,
            former_group INTEGER, merged_at REAL, elected_at REAL, elected_size INTEGER
        );
        CREATE INDEX placements_by_group ON placements (group_id) WHERE group_id IS NOT NULL;
        CREATE TABLE vectors (position INTEGER PRIMARY KEY, terms BLOB NOT NULL);

        -- The articles that the user has taken out of their groups.
        CREATE TABLE ungrouped (id TEXT PRIMARY KEY) WITHOUT ROWID;

        CREATE TRIGGER unplace_story AFTER DELETE ON stories \(unplacing)
        CREATE TRIGGER unplace_moved_story AFTER UPDATE OF position ON stories \(unplacing)
        """

    private static let unplacing: String = """
        BEGIN
            DELETE FROM placements WHERE position = old.position;
            DELETE FROM vectors WHERE position = old.position;
        END;
        """
}
