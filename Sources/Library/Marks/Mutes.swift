import Feeds
import Search

/// The user's mutes. A list checks sources and queries as it is read, but each article remembers whether it has a
/// muted word.
struct Mutes {
    static let sources: SQL = "(SELECT text FROM mutes WHERE kind = 'source')"
    static let allowsArticle: SQL = "NOT stories.has_muted_word AND stories.source NOT IN \(sources)"

    let database: Connection

    /// Reads the mutes, oldest first.
    func all() throws -> [Mute] {
        try database.rows("SELECT kind, text FROM mutes ORDER BY rowid") { row in
            switch row.text() {
            case "word": .word(row.text())
            case "query": .query(row.text())
            default: .source(row.text())
            }
        }
    }

    func words() throws -> [SearchTerm] {
        try database.rows("SELECT text FROM mutes WHERE kind = 'word'") { $0.text() }
            .compactMap { SearchTerm($0, isPrefix: false) }
    }

    /// The condition that any muted query finds an article, or nil if none is muted.
    func queries() throws -> Condition? {
        let conditions = try database.rows("SELECT text FROM mutes WHERE kind = 'query'") { Query($0.text()).condition }
            .filter { $0 != .always }
        return conditions.isEmpty ? nil : Condition(anyOf: conditions)
    }

    func hides(source: String) throws -> Bool {
        try database.hasRows("SELECT 1 FROM mutes WHERE kind = 'source' AND text = \(source)")
    }

    func setMuted(_ isMuted: Bool, _ mute: Mute) throws -> Undo {
        let (kind, text) =
            switch mute {
            case .word(let word): ("word", word.collapsingSpaces)
            case .source(let name): ("source", name.collapsingSpaces)
            case .query(let query): ("query", query.collapsingSpaces)
            }
        guard !text.isEmpty else { return Undo() }
        if isMuted {
            try database.run("INSERT OR IGNORE INTO mutes (kind, text) VALUES (\(kind), \(text))")
        } else {
            try database.run("DELETE FROM mutes WHERE kind = \(kind) AND text = \(text)")
        }
        guard database.changeCount > 0 else { return Undo() }

        if case .word = mute, let term = SearchTerm(text, isPrefix: false) {
            try updateMutedFlags(ofArticlesWith: term)
        }
        return Undo([.mute(mute, isMuted: !isMuted)])
    }

    private func updateMutedFlags(ofArticlesWith term: SearchTerm) throws {
        let words = try words()
        let query: SQL = """
            SELECT position, has_muted_word, title, summary FROM \(ArticleTable.tables)
            WHERE position IN (SELECT rowid FROM search WHERE search MATCH \(term.indexQuery()))
            """
        let changed = try database.rows(query) { row -> Int64? in
            let (position, wasMuted) = (row.integer(), row.flag())
            let headline = Article(id: "", title: row.text(), source: "", summary: row.text())
            return headline.mentions(anyOf: words) == wasMuted ? nil : position
        }
        for case let position? in changed {
            try database.run("UPDATE stories SET has_muted_word = NOT has_muted_word WHERE position = \(position)")
        }
    }
}
