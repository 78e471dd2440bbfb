/// The stored format, which docs/development/library.md describes.
///
/// Three tables are not named for their types. `stories` holds the articles, which go in as an `IndexedArticle` and
/// come out as an `ArticleRow`. `listings` holds each `StoredItem`, and `tallies` the figures behind an `ArticleCount`.
struct Schema: Sendable {
    /// Takes a library one version further.
    typealias Migration = @Sendable (Connection) throws -> Void

    /// Add to the list, and never edit one that has been released.
    static let current: Schema = Schema(migrations: [
        { try $0.run(script: version1) },
        { database in
            try migrateToVersion2(database)
            try database.run(script: queryIndexes)
            try database.run(script: accountTables)
            try database.run(script: groupTables)
        },
    ])
    /// "NWSR", which tells a library from any other SQLite file.
    static let applicationID: Int64 = 0x4E57_5352

    let migrations: [Migration]

    /// Why this program must leave the database alone, if it must. This only reads.
    func incompatibility(of database: Connection) throws -> LibraryError.Kind? {
        guard try database.hasRows("SELECT 1 FROM sqlite_schema") else { return nil }
        guard try database.integer("PRAGMA application_id") == Self.applicationID else { return .foreign }
        return try version(of: database) > migrations.count ? .newer : nil
    }

    /// Runs the missing migrations: all of them or, on a failure, none.
    func migrate(_ database: Connection) throws {
        guard try version(of: database) < migrations.count else { return }
        try database.transaction(isWriting: true) {
            for migration in migrations.dropFirst(try version(of: database)) {
                try migration(database)
            }
            try database.run(script: "PRAGMA application_id = \(Self.applicationID)")
            try database.run(script: "PRAGMA user_version = \(migrations.count)")
        }
    }

    /// Whether the database has every table, column, index and trigger of the version that it claims.
    func isIntact(_ database: Connection) throws -> Bool {
        let model = try Connection(path: ":memory:")
        try Schema(migrations: Array(migrations.prefix(try version(of: database)))).migrate(model)
        let parts: SQL = """
            SELECT stored.name || ' ' || coalesce(info.name, '') FROM sqlite_schema AS stored
            LEFT JOIN pragma_table_info(stored.name) AS info ON stored.type = 'table'
            """
        let (wanted, found) = (try model.rows(parts) { $0.text() }, try database.rows(parts) { $0.text() })
        return Set(wanted).isSubset(of: found) && wanted.isEmpty == found.isEmpty
    }

    func version(of database: Connection) throws -> Int {
        try max(0, database.first("PRAGMA user_version") { $0.count() } ?? 0)
    }
}
