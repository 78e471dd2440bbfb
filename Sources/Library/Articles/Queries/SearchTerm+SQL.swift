import Search

extension SearchTerm {
    /// The condition that the term occurs in a column.
    func occurs(in column: SQL) -> SQL {
        "instr(fold(\(column)), \(needle))"
    }

    /// The same for a column that has few values, each of which is then folded only once.
    func occurs(in column: SQL, repeatedIn table: SQL) -> SQL {
        // The limit keeps SQLite from moving the condition into the subquery.
        let values: SQL = "SELECT DISTINCT \(column) AS name FROM \(table) LIMIT -1"
        return "+\(column) IN (SELECT name FROM (\(values)) WHERE \(occurs(in: "name")))"
    }
}
