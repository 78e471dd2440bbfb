import Feeds
import FoundationEssentials
import Search

/// Adds, changes and removes articles, and keeps the search index in step.
final class ArticleWriter {
    struct Existing {
        var position: Int64
        /// The feed whose version of the article is stored.
        var owner: Int64?
        var isOwnedByService: Bool
    }

    let database: Connection
    private let mutedWords: [SearchTerm]
    /// FTS5 writes a new segment whenever a row is out of order, so changes wait here to go in sorted.
    private var termsToAdd: [Int64: String] = [:]
    private var termsToRemove: [Int64: String] = [:]

    private init(database: Connection) throws {
        self.database = database
        mutedWords = try Mutes(database: database).words()
    }

    static func write<Value>(to database: Connection, _ body: (ArticleWriter) throws -> Value) throws -> Value {
        let writer = try ArticleWriter(database: database)
        let value = try body(writer)
        try writer.updateIndex()
        return value
    }

    func find(_ id: String) throws -> Existing? {
        let query: SQL = """
            SELECT position, owner, (SELECT address IS NULL FROM feeds WHERE feeds.id = owner)
            FROM stories WHERE id = \(id)
            """
        return try database.first(query) { row in
            Existing(
                position: row.integer(), owner: row.optionalInteger(), isOwnedByService: row.flag())
        }
    }

    /// An article from the future is dated now, and one with no date is sorted as if it were, or at `undatedPlace`.
    func insert(_ indexed: IndexedArticle, source: String, owner: Int64?, now: Date, undatedPlace: Date? = nil) throws
        -> Int64
    {
        let article = indexed.article
        let date = article.date.map { min($0, now) }
        let position = try freePosition(at: date ?? undatedPlace ?? now)
        try writeText(of: indexed, date: date, number: nil)
        try database.run(
            """
            INSERT INTO stories (position, id, source, owner, text, read_at, has_muted_word)
            VALUES (\(position), \(article.id), \(source), \(owner), \(database.lastInsertedRow),
                (SELECT read_at FROM read_marks WHERE id = \(article.id)), \(article.mentions(anyOf: mutedWords)))
            """)
        termsToAdd[position] = indexed.terms
        return position
    }

    func replace(at position: Int64, with indexed: IndexedArticle) throws {
        let query: SQL = "SELECT number, date FROM \(ArticleTable.tables) WHERE position = \(position)"
        guard let old = try database.first(query, { (number: $0.integer(), date: $0.date()) }) else { return }
        let isMuted = indexed.article.mentions(anyOf: mutedWords)
        try database.run("UPDATE stories SET has_muted_word = \(isMuted) WHERE position = \(position)")
        try unindex(position)
        try writeText(of: indexed, date: old.date, number: old.number)
        termsToAdd[position] = indexed.terms
    }

    /// Dates the articles that lie beyond a limit anew, keeping their order.
    func moveArticles(after limit: Date, to date: Date) throws {
        let query: SQL =
            "SELECT position, text FROM stories WHERE position > \(ArticlePosition.first(at: limit)) ORDER BY 1"
        for (old, number) in try database.rows(query, { ($0.integer(), $0.integer()) }) {
            let new = try freePosition(at: date)
            try unindex(old)
            try database.run("UPDATE stories SET position = \(new) WHERE position = \(old)")
            try database.run("UPDATE listings SET position = \(new) WHERE position = \(old)")
            try database.run("UPDATE texts SET date = min(date, \(date)) WHERE number = \(number)")
            termsToAdd[new] = try ArticleTerms(at: new, in: database)?.terms
        }
    }

    /// Removes an article that no feed lists and that is not saved, tagged or noted, and returns its id.
    @discardableResult
    func removeIfUnwanted(at position: Int64) throws -> String? {
        let query: SQL = """
            SELECT id, text FROM stories WHERE position = \(position)
            AND NOT EXISTS (SELECT 1 FROM listings WHERE listings.position = stories.position)
            AND NOT EXISTS (SELECT 1 FROM saved WHERE saved.id = stories.id)
            AND NOT EXISTS (SELECT 1 FROM tags WHERE tags.id = stories.id)
            AND NOT EXISTS (SELECT 1 FROM notes WHERE notes.id = stories.id)
            """
        guard let (id, number) = try database.first(query, { ($0.text(), $0.integer()) }) else { return nil }
        try unindex(position)
        try database.run("DELETE FROM stories WHERE position = \(position)")
        try database.run("DELETE FROM texts WHERE number = \(number)")
        return id
    }

    private func freePosition(at date: Date) throws -> Int64 {
        var first = ArticlePosition.first(at: date)
        while true {
            let last = first + ArticlePosition.perSecond - 1
            let taken = try database.integer(
                "SELECT max(position) FROM stories WHERE position BETWEEN \(first) AND \(last)")
            guard let taken else { return first }
            if taken < last { return taken + 1 }
            first = last + 1
        }
    }

    /// Replaces the text that has this number, or adds a new text if the number is nil.
    private func writeText(of indexed: IndexedArticle, date: Date?, number: Int64?) throws {
        let (article, body) = (indexed.article, indexed.splitBody)
        try database.run(
            """
            INSERT OR REPLACE INTO texts (number, word_count, date, title, link, author, picture, enclosures, comments,
                base, body_source, summary, opening, remainder)
            VALUES (\(number), \(indexed.wordCount), \(date), \(article.title), \(article.link), \(article.author),
                \(article.picture), \(try article.storedEnclosures()), \(article.comments), \(article.base),
                \(article.bodySource?.rawValue), \(article.summary), \(body.opening), \(body.remainder))
            """)
    }

    private func unindex(_ position: Int64) throws {
        guard termsToAdd.removeValue(forKey: position) == nil else { return }
        termsToRemove[position] = try ArticleTerms(at: position, in: database)?.terms
    }

    private func updateIndex() throws {
        for (position, terms) in termsToRemove.sorted(by: { $0.key < $1.key }) {
            try database.run("INSERT INTO search (search, rowid, terms) VALUES ('delete', \(position), \(terms))")
        }
        for (position, terms) in termsToAdd.sorted(by: { $0.key < $1.key }) {
            try database.run("INSERT INTO search (rowid, terms) VALUES (\(position), \(terms))")
        }
    }
}

extension Article {
    fileprivate func storedEnclosures() throws -> String? {
        enclosures.isEmpty ? nil : try StoredJSON.text(of: enclosures)
    }
}
