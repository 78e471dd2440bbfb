import Feeds
import FoundationEssentials

struct SavedCopy: Sendable {
    var article: Article
    var date: Date
}

/// Whole copies of the articles that the user saved. Each also has a row in `stories`, through which it is listed and
/// found.
struct SavedArticles {
    let database: Connection

    func contains(_ id: String) throws -> Bool {
        try database.hasRows("SELECT 1 FROM saved WHERE id = \(id)")
    }

    /// The stored article stands in for a copy that cannot be decoded.
    func copy(of id: String) throws -> SavedCopy? {
        let query: SQL = "SELECT article, saved_at FROM saved WHERE id = \(id)"
        guard let (json, date) = try database.first(query, { ($0.text(), $0.date()) }) else { return nil }
        let decoded = try? StoredJSON.value(Article.self, from: json)
        let article = try decoded ?? ArticleTable(database: database).wholeArticle(id: id)
        return article.map { SavedCopy(article: $0, date: date ?? .distantPast) }
    }

    /// The saved copy, or else the stored article, or else the argument.
    func wholeArticle(_ article: Article) throws -> Article {
        try copy(of: article.id)?.article ?? ArticleTable(database: database).wholeArticle(id: article.id) ?? article
    }

    /// Whether the article is saved, and came from this feed's host.
    func isCopy(_ id: String, from feed: Int64) throws -> Bool {
        guard let copy = try copy(of: id) else { return false }
        return try database.hasRows("SELECT 1 FROM feeds WHERE id = \(feed) AND host IS \(copy.article.feedHost)")
    }

    func setSaved(_ isSaved: Bool, _ article: Article, now: Date) throws -> Undo {
        let before = try copy(of: article.id)
        guard isSaved != (before != nil) else { return Undo() }

        let stored = try ArticleTable(database: database).wholeArticle(id: article.id)
        try set(article.id, to: isSaved ? SavedCopy(article: Self.fuller(article, stored), date: now) : nil)
        return Undo([.saved(id: article.id, before)])
    }

    /// Saves a stored article as it is, so the index has nothing to learn.
    func saveStored(_ id: String, now: Date) throws {
        guard let article = try ArticleTable(database: database).wholeArticle(id: id) else { return }
        try write(SavedCopy(article: article, date: now), as: id)
    }

    func update(_ article: Article) throws {
        guard var copy = try copy(of: article.id) else { return }
        let isCut = (copy.article.body ?? "").utf8.starts(with: (article.body ?? "").utf8)
        let body = isCut ? copy.article.body : article.body
        copy.article = article
        copy.article.body = body
        try set(article.id, to: copy)
    }

    func set(_ id: String, to copy: SavedCopy?) throws {
        try ArticleWriter.write(to: database) { writer in
            guard let copy else {
                try database.run("DELETE FROM saved WHERE id = \(id)")
                if let existing = try writer.find(id) { try writer.removeIfUnwanted(at: existing.position) }
                return
            }
            try write(copy, as: id)
            if let existing = try writer.find(id) {
                try writer.replace(at: existing.position, with: IndexedArticle(copy.article))
            } else {
                _ = try writer.insert(
                    IndexedArticle(copy.article), source: copy.article.source, owner: nil, now: copy.date)
            }
        }
    }

    private func write(_ copy: SavedCopy, as id: String) throws {
        let json = try StoredJSON.text(of: copy.article)
        try database.run("INSERT OR REPLACE INTO saved (id, saved_at, article) VALUES (\(id), \(copy.date), \(json))")
    }

    /// The article on the screen may be a window's cut of the stored one, or a page extracted since.
    private static func fuller(_ shown: Article, _ stored: Article?) -> Article {
        guard let stored, (stored.body?.utf8.count ?? 0) >= (shown.body?.utf8.count ?? 0) else { return shown }
        return stored
    }
}
