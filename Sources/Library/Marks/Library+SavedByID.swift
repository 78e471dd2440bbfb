import Search

extension Library {
    /// Reads the saved articles whose ids begin alike and that meet a condition, the last saved first.
    package func savedRows(withIDPrefix prefix: String, meeting condition: Condition) -> Call<[ArticleRow]> {
        read(on: reader) { database in
            let saved: SQL = """
                SELECT position FROM saved CROSS JOIN stories USING (id) WHERE instr(saved.id, \(prefix)) = 1
                ORDER BY saved_at DESC, position DESC
                """
            let positions = try database.rows(saved) { $0.integer() }
            guard !positions.isEmpty else { return [] }
            let found = Set(try ArticleQuery(condition, among: positions, in: database).allPositions())
            return try positions.filter(found.contains).compactMap(ArticleTable(database: database).articleRow(at:))
        }
    }
}
