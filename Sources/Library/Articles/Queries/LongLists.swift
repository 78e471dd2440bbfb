/// The lists that have proved too long for a shortlist since the library last changed, so that each letter of a query
/// need not find that out again. A mistake here can cost time, but never a row.
struct LongLists {
    private var revision: Connection.Revision?
    private var keys: Set<[SQL.Value]> = []

    func contains(_ members: SQL) -> Bool {
        keys.contains(Self.key(for: members))
    }

    mutating func insert(_ members: SQL) {
        keys.insert(Self.key(for: members))
    }

    mutating func forget(unlessAt present: Connection.Revision) {
        if present != revision { (revision, keys) = (present, []) }
    }

    /// Dates are left out, because each key press asks with a later one.
    private static func key(for members: SQL) -> [SQL.Value] {
        [.text(members.text)] + members.values.map { if case .real = $0 { .null } else { $0 } }
    }
}
