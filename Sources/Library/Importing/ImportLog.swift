import FoundationEssentials

/// What has been taken over from another reader, so that importing again undoes nothing that the user has done since.
///
/// The entries are ids on a shelf of their own. How they are made is part of the stored format.
struct ImportLog {
    private static let shelf: String = "imported"
    private static let deletionShelf: String = "imported deletions"

    let database: Connection

    /// Records that something is taken over, and returns whether this is the first time.
    func add(_ entry: String) throws -> Bool {
        try add(entry, to: Self.shelf)
    }

    // MARK: Deleted articles

    /// An imported item may have an id or a date that its feed never gave, so it is known with and without each.
    func addDeletion(of imported: Fingerprint) throws {
        let (withoutID, withoutDate) = (imported.keeping([.link, .title, .date]), imported.keeping([.link, .title]))
        for entry in [imported, withoutID, withoutDate].flatMap(Self.entries) {
            _ = try add(entry, to: Self.deletionShelf)
        }
    }

    func hasDeletions() throws -> Bool {
        try database.hasRows("SELECT 1 FROM shelved WHERE shelf = \(Self.deletionShelf)")
    }

    /// Whether the user deleted this item in the other reader.
    func wasDeleted(_ fetched: Fingerprint) throws -> Bool {
        try Self.entries(for: fetched).contains { try contains($0, on: Self.deletionShelf) }
    }

    /// The entries hold for every feed, because newsboat keeps an item that two feeds carry under only one.
    private static func entries(for item: Fingerprint) -> [String] {
        let date = item.date.map { String($0.timeIntervalSince1970) }
        let names = [item.title, item.link].compactMap { $0.map(String.init) }
        return names.map { String(digest(of: item.guid.map(String.init) ?? date, $0)) }
            .suffix(item.guid == nil ? 1 : names.count)
    }

    // MARK: Storage

    private func contains(_ entry: String, on shelf: String) throws -> Bool {
        try database.hasRows("SELECT 1 FROM shelved WHERE shelf = \(shelf) AND id = \(entry)")
    }

    private func add(_ entry: String, to shelf: String) throws -> Bool {
        guard try !contains(entry, on: shelf) else { return false }
        try Shelves(database: database).set(entry, on: shelf, to: ShelvedCopy(date: database.now, json: "{}"))
        return true
    }
}
