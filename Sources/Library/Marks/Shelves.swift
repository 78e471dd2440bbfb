import FoundationEssentials

struct ShelvedCopy: Sendable {
    /// Where the copy stands on its shelf, or nil to put it at the top.
    var place: Int64?
    var date: Date
    var json: String
}

/// The things kept on every shelf. One that cannot be decoded stays stored, and is left out of what is read.
struct Shelves {
    let database: Connection

    /// Reads the JSON of a shelf's items, newest first.
    func texts(on shelf: String) throws -> [String] {
        try database.rows("SELECT item FROM shelved WHERE shelf = \(shelf) ORDER BY place DESC") { $0.text() }
    }

    func items<Item>(on shelf: Shelf<Item>, withIDs ids: [String]) throws -> [String: Item] {
        let query: SQL = """
            SELECT id, item FROM shelved
            WHERE shelf = \(shelf.name) AND id IN (\(try SQL(selecting: ids)))
            """
        let found = try database.rows(query) { row in (row.text(), try? StoredJSON.value(Item.self, from: row.text())) }
        return Dictionary(found) { first, _ in first }.compactMapValues(\.self)
    }

    func addRecent<Item>(_ item: Item, on shelf: Shelf<Item>, keeping limit: Int, now: Date) throws {
        try set(item.id, on: shelf.name, to: ShelvedCopy(place: nil, date: now, json: try StoredJSON.text(of: item)))
        try database.run(
            """
            DELETE FROM shelved WHERE place IN (
                SELECT place FROM shelved WHERE shelf = \(shelf.name) ORDER BY place DESC LIMIT -1 OFFSET \(Int64(limit))
            )
            """)
    }

    /// Keeping an item again renews its copy and leaves it where it is.
    func setKept<Item>(_ isKept: Bool, _ item: Item, on shelf: Shelf<Item>, now: Date) throws -> Undo {
        let query: SQL = "SELECT place, kept_at, item FROM shelved WHERE shelf = \(shelf.name) AND id = \(item.id)"
        let before = try database.first(query) { row in
            ShelvedCopy(place: row.integer(), date: row.date() ?? now, json: row.text())
        }
        let copy = ShelvedCopy(place: before?.place, date: before?.date ?? now, json: try StoredJSON.text(of: item))
        let after = isKept ? copy : nil
        guard after?.json != before?.json else { return Undo() }
        try set(item.id, on: shelf.name, to: after)
        return Undo([.shelved(shelf: shelf.name, id: item.id, before)])
    }

    func set(_ id: String, on shelf: String, to copy: ShelvedCopy?) throws {
        guard let copy else { return try database.run("DELETE FROM shelved WHERE shelf = \(shelf) AND id = \(id)") }
        try database.run(
            """
            INSERT OR REPLACE INTO shelved (place, shelf, id, kept_at, item)
            VALUES (\(copy.place), \(shelf), \(id), \(copy.date), \(copy.json))
            """)
    }
}
