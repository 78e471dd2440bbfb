/// A mark that the server holds too. The raw value is its table.
package enum SyncedMark: String, CaseIterable, Sendable {
    case read = "read_marks"
    case saved

    var table: SQL { SQL(name: rawValue) }
    /// The column of `server_items` that has the server's value.
    var column: SQL { self == .read ? "is_read" : "is_starred" }
}

/// The setting or clearing of one mark.
package struct MarkChange: Hashable, Sendable {
    /// Those that add come first.
    static let all: [MarkChange] = [true, false].flatMap { isSet in
        SyncedMark.allCases.map { MarkChange($0, isSet: isSet) }
    }

    package let mark: SyncedMark
    package let isSet: Bool

    package init(_ mark: SyncedMark, isSet: Bool) {
        self.mark = mark
        self.isSet = isSet
    }
}

/// Rows of the outbox that ask for the same change.
package struct MarkBatch: Sendable {
    package let change: MarkChange
    /// The server's ids of the items to change. There may be none, if the server has nothing to learn.
    package let itemIDs: [String]
    let serials: [Int64]
}
