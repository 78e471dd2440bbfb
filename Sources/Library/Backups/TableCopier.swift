/// Copies rows of one of the user's tables from one library to another, by the columns that both have.
///
/// A row that the target has already is passed over, so a row may be offered any number of times.
struct TableCopier {
    let source: Connection
    let target: Connection
    let name: SQL
    /// The column by which the table is laid out in its pages.
    let key: SQL

    private let hasRowID: Bool
    private let columns: [SQL]

    /// Every name that enters a statement is the target's, so nothing in the source is ever read as SQL.
    init(_ table: UserTable, from source: Connection, to target: Connection) throws {
        let primaryKey = try target.first(
            """
            SELECT info.name FROM sqlite_schema AS stored, pragma_table_info(stored.name) AS info
            WHERE stored.name = \(table.name) AND stored.sql LIKE '%WITHOUT ROWID' AND info.pk = 1
            """
        ) { $0.text() }
        let wanted = Set(try table.columns(in: source)).subtracting(table.omittedColumns)
        let others = try table.columns(in: target).filter { wanted.contains($0) && $0 != primaryKey }

        self.source = source
        self.target = target
        name = SQL(name: table.name)
        key = primaryKey.map(SQL.init(name:)) ?? "rowid"
        hasRowID = primaryKey == nil
        columns = [key] + others.map(SQL.init(name:))
    }

    func copyAll() throws {
        try copy(where: "TRUE", by: key) { _ in }
    }

    /// `onCopy` is shown each row, whose first column is its key.
    func copy(where condition: SQL, by order: SQL, onCopy: (inout Statement.Row) -> Void) throws {
        try copy(columns, where: condition, by: order, onCopy: onCopy)
    }

    /// The rows get new numbers, since their old ones may have been used again.
    func addMissing() throws {
        try copy(hasRowID ? Array(columns.dropFirst()) : columns, where: "TRUE", by: key) { _ in }
    }

    /// This reads the table itself, whatever state its indexes are in.
    private func copy(
        _ columns: [SQL], where condition: SQL, by order: SQL, onCopy: (inout Statement.Row) -> Void
    ) throws {
        let (names, places) = (SQL(list: columns), SQL(list: columns.map { _ in "?" }))
        let insertion = try target.statement(
            for: "INSERT OR IGNORE INTO \(name.text) (\(names.text)) VALUES (\(places.text))")
        try source.scan("SELECT \(names) FROM \(name) NOT INDEXED WHERE \(condition) ORDER BY \(order)") { row in
            try insertion.run(bindingColumnsOf: row)
            onCopy(&row)
            return true
        }
    }
}
