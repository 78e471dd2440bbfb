import FoundationEssentials

/// An article's place in a group.
struct Member {
    private static let tables: SQL = "placements CROSS JOIN stories USING (position)"

    let position: Int64
    /// The group as it was at the date asked for, before any later merge.
    let group: Int64
    let outlet: Outlet
    let arrivalDate: Date
    let placementDate: Date
    let electionDate: Date?
    let readDate: Date?
    /// Whether it was marked as read along with a whole list.
    let isSwept: Bool

    /// Reads the members that meet a condition on `placements` and `stories`, oldest first.
    static func all(where isWanted: SQL, asOf date: Date, in database: Connection) throws -> [Member] {
        let query: SQL = """
            SELECT position, iif(merged_at > \(date), former_group, group_id), outlet, arrived_at, placed_at, elected_at,
                read_at, read_at NOT NULL AND (SELECT sweep NOT NULL FROM read_marks WHERE read_marks.id = stories.id)
            FROM \(tables) WHERE \(isWanted) AND group_id IS NOT NULL AND NOT \(Placements.isUngrouped)
            """
        let members = try database.rows(query) { row in
            Member(
                position: row.integer(), group: row.integer(), outlet: Outlet(number: row.integer()),
                arrivalDate: row.date() ?? date, placementDate: row.date() ?? date, electionDate: row.date(),
                readDate: row.date(), isSwept: row.flag())
        }
        return members.sorted { $0.position < $1.position }
    }

    /// The condition that an article is in the same group as any that meets another condition on `placements`.
    static func isBeside(anyWhere isWanted: SQL) -> SQL {
        "group_id IN (SELECT group_id FROM placements WHERE \(isWanted))"
    }
}
