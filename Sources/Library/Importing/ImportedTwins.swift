/// Makes one article of an imported one and a fetched one, whose feeds have turned out to be the same.
struct ImportedTwins {
    let table: ItemTable

    private var database: Connection { table.writer.database }

    /// The items that the feed lists now show which two belong together.
    func merge(_ items: [FetchedItem]) throws {
        let known = try table.all()
        let (imported, fetched) = (known.filter(\.fingerprint.isImported), known.filter { !$0.fingerprint.isImported })
        guard !imported.isEmpty, !fetched.isEmpty else { return }

        let readArticle = ArticleTable(database: database).wholeArticle
        let twins = try ItemMatcher(items: items, known: imported, readArticle: readArticle).matches
        let originals = try ItemMatcher(items: items, known: fetched, readArticle: readArticle).matches
        for case (let twin?, let original?) in zip(twins, originals) {
            try moveMarks(from: twin.articleID, to: original.articleID)
            try database.run("DELETE FROM listings WHERE feed = \(table.feed) AND position = \(twin.position)")
            try table.writer.removeIfUnwanted(at: twin.position)
        }
    }

    private func moveMarks(from old: String, to new: String) throws {
        try database.run(
            "INSERT OR IGNORE INTO read_marks (id, read_at) SELECT \(new), read_at FROM read_marks WHERE id = \(old)")
        try database.run(
            """
            INSERT OR IGNORE INTO saved (id, saved_at, article)
            SELECT \(new), saved_at, json_set(article, '$.id', \(new)) FROM saved WHERE id = \(old)
            """)
        try database.run("INSERT OR IGNORE INTO tags (id, tag) SELECT \(new), tag FROM tags WHERE id = \(old)")
        try database.run(
            """
            INSERT INTO notes (id, note) SELECT \(new), note FROM notes WHERE id = \(old)
            ON CONFLICT DO UPDATE SET note = note || char(10, 10) || excluded.note
            """)
        for table in ["saved", "tags", "notes"] {
            try database.run("DELETE FROM \(SQL(name: table)) WHERE id = \(old)")
        }
    }
}
