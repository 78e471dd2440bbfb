import Reactive

extension Library {
    /// Reads a shelf's items, newest first.
    package func items<Item>(on shelf: Shelf<Item>) -> Call<[Item]> {
        contents(of: shelf, since: ShelfContents()).map(\.items)
    }

    package func contents<Item>(of shelf: Shelf<Item>, since earlier: ShelfContents<Item>) -> Call<ShelfContents<Item>>
    {
        read(on: reader) { earlier.updated(to: try Shelves(database: $0).texts(on: shelf.name)) }
    }

    /// Reads the items on a shelf that have these ids.
    package func items<Item>(on shelf: Shelf<Item>, withIDs ids: [String]) -> Call<[String: Item]> {
        read(on: reader) { try Shelves(database: $0).items(on: shelf, withIDs: ids) }
    }

    package func setKept<Item>(_ isKept: Bool, _ item: Item, on shelf: Shelf<Item>) -> Call<Undo> {
        change { try Shelves(database: $0).setKept(isKept, item, on: shelf, now: $1) }
    }

    /// Changes those of these items that are on the shelf, as they are at that moment.
    package func update<Item>(
        _ ids: [String], on shelf: Shelf<Item>, with edit: @escaping @Sendable (inout Item) -> Void
    ) -> Call<Undo> {
        change { database, now in
            let shelves = Shelves(database: database)
            let undos = try shelves.items(on: shelf, withIDs: ids).values.map { item in
                var item = item
                edit(&item)
                return try shelves.setKept(true, item, on: shelf, now: now)
            }
            return Undo(joining: undos)
        }
    }

    /// Makes a plan from all that is on the shelf, and keeps the items that it names, in one transaction.
    package func merge<Item, Plan: Sendable>(
        into shelf: Shelf<Item>, planning plan: @escaping @Sendable ([Item]) -> Plan,
        keeping items: @escaping @Sendable (Plan) -> [Item]
    ) -> Call<Plan> {
        change { database, now in
            let shelves = Shelves(database: database)
            let made = plan(ShelfContents().updated(to: try shelves.texts(on: shelf.name)).items)
            for item in items(made) { _ = try shelves.setKept(true, item, on: shelf, now: now) }
            return made
        }
    }

    /// Puts an item at the top of a shelf that holds only the latest few. It cannot be undone.
    package func addRecent<Item>(_ item: Item, on shelf: Shelf<Item>, keeping limit: Int) -> Call<Void> {
        change { try Shelves(database: $0).addRecent(item, on: shelf, keeping: limit, now: $1) }
    }
}
