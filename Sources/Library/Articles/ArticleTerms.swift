import Search

/// An article's words as a search sees them.
///
/// They are not stored, but folded again when they are needed. The index can forget an article only if it is given the
/// same terms, so how they are made is part of the stored format.
struct ArticleTerms {
    /// Keeps a phrase from running on into the next part. Every article has it, so the index can also answer "all but".
    static let divider: String = "¶"

    let parts: [FoldedText]
    let wordCount: Int

    /// What the index holds.
    var terms: String {
        parts.map(\.text).joined(separator: Self.divider)
    }

    init(title: String, summary: String?, body: String?, author: String? = nil) {
        let (title, summary, body) = (FoldedText(title), FoldedText(summary ?? ""), FoldedText(html: body ?? ""))
        // Most summaries are just the opening of the body.
        let text = body.starts(with: summary) ? [title, body] : [title, summary, body]
        parts = text + (author.map { [FoldedText($0)] } ?? [])
        wordCount = max(body.wordCount, summary.wordCount)
    }

    init?(at position: Int64, in database: Connection) throws {
        let query: SQL = """
            SELECT title, summary, opening, remainder, author FROM \(ArticleTable.tables) WHERE position = \(position)
            """
        let text = try database.first(query) { row in
            ArticleTerms(
                title: row.text(), summary: row.text(), body: row.text() + row.text(), author: row.optionalText())
        }
        guard let text else { return nil }
        self = text
    }
}

extension SearchText {
    /// Reads the article itself, without the index.
    func matches(articleAt position: Int64, in database: Connection) throws -> Bool {
        try ArticleTerms(at: position, in: database).map { matches(parts: $0.parts) } ?? false
    }
}
