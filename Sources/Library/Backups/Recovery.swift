/// What a new library was given in place of a damaged one.
struct Recovery: Sendable {
    private let inventory: Inventory
    /// The tables that could not be read whole.
    private let incomplete: [UserTable]
    /// The day of the copy from which they were filled, if there was a good one.
    private let copyDay: String?

    /// What the user is told.
    var sentences: [String] {
        ["Recovered: \(inventory).", verdict, "Articles that you did not save come back with the next refresh."]
    }

    private var verdict: String {
        guard !incomplete.isEmpty else { return "Nothing of yours is missing." }
        let nouns = incomplete.map(\.noun).enumeration
        let unread = incomplete == UserTable.all ? "The file could not be read" : "Not all your \(nouns) could be read"
        guard let copyDay else {
            return "\(unread), and there is no daily copy. If you have a backup, run newsreel restore FILE."
        }
        return "\(unread), so what was lacking comes from the daily copy of \(copyDay). Later changes may be missing."
    }

    /// Fills `target`, which is empty, from the damaged file and then from its newest good daily copy.
    init(of file: LibraryFile, into target: Connection) throws {
        let incomplete = try Self.salvage(file, into: target)
        try file.schema.migrate(target)
        let copy = incomplete.isEmpty ? nil : file.dailyCopies.newestGood(schema: file.schema)

        let recovered = UserData(database: target)
        try target.transaction(isWriting: true) {
            if let copy { try recovered.fill(incomplete, from: copy.data) }
            try recovered.removeOrphans()
            if incomplete.contains(.feedKeys) { try recovered.restoreFeedKeys() }
            try recovered.listKeptArticles()
        }
        self.incomplete = incomplete
        copyDay = copy?.day
        inventory = try Inventory(of: target)
    }

    /// Makes `target` a library of the damaged file's own format, and returns the tables that it did not get whole.
    private static func salvage(_ file: LibraryFile, into target: Connection) throws -> [UserTable] {
        let source = try Connection(path: file.path)
        source.skipCheckpointOnClose()
        let version = try SQLiteError.unlessUnreadable {
            // The first lets SQLite go on past a bad schema or a missing end, and the second makes it notice more.
            try source.run(script: "PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON")
            // The header's version may itself be what is damaged.
            let hasEveryTable = UserTable.all.allSatisfy { (try? $0.columns(in: source))?.isEmpty == false }
            return hasEveryTable ? file.schema.migrations.count : try file.schema.version(of: source)
        }
        guard let version, (1...file.schema.migrations.count).contains(version) else { return UserTable.all }
        try Schema(migrations: Array(file.schema.migrations.prefix(version))).migrate(target)

        return try target.transaction(isWriting: true) {
            try UserTable.all.filter { table in
                let wanted = Set(try table.columns(in: target)).subtracting(table.omittedColumns)
                guard !wanted.isEmpty else { return false }
                // A column whose name is garbled would be left out without a word.
                let found = try SQLiteError.unlessUnreadable { try table.columns(in: source) }
                guard wanted.isSubset(of: found ?? []) else { return true }
                let isWhole = try SQLiteError.unlessUnreadable {
                    try TableSalvager(table, from: source, to: target).salvage()
                }
                return isWhole != true
            }
        }
    }
}
