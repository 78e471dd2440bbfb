import Feeds

/// How much of the user's a library holds, as a message gives it.
package struct Inventory: Hashable, Sendable, CustomStringConvertible {
    private static let kinds: [(noun: String, rows: SQL)] = [
        ("subscription", "feeds WHERE is_followed"), ("saved article", "saved"),
        ("tagged article", "(SELECT DISTINCT id FROM tags)"), ("note", "notes"),
        ("read mark", "read_marks"), ("mute", "mutes"), ("other kept item", "shelved WHERE shelf NOT LIKE 'imported%'"),
    ]

    /// A phrase such as "3 subscriptions and 1 saved article".
    package let description: String

    init(of database: Connection) throws {
        let parts = try Self.kinds.compactMap { noun, rows -> String? in
            let count = try database.first("SELECT count(*) FROM \(rows)") { $0.count() } ?? 0
            return count > 0 ? count.counting(noun) : nil
        }
        description = parts.isEmpty ? "nothing" : parts.enumeration
    }
}

extension [String] {
    /// The words as in "a, b and c".
    package var enumeration: String {
        guard let last, count > 1 else { return joined() }
        return "\(dropLast().joined(separator: ", ")) and \(last)"
    }
}
