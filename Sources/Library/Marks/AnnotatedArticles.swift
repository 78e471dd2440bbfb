import Feeds
import FoundationEssentials

/// Whole copies of the articles that have a tag or a note, from which they come back after a restore. A trigger makes
/// each copy.
struct AnnotatedArticles {
    private static let isAnnotated: SQL = "(id IN (SELECT id FROM tags) OR id IN (SELECT id FROM notes))"

    let database: Connection

    /// Gives each the rows through which it is listed and found.
    func listAll() throws {
        let query: SQL = """
            SELECT article, placed_at FROM annotated
            WHERE \(Self.isAnnotated) AND id NOT IN (SELECT id FROM stories) ORDER BY placed_at
            """
        try ArticleWriter.write(to: database) { writer in
            for (json, date) in try database.rows(query, { ($0.text(), $0.date()) }) {
                guard let article = try? StoredJSON.value(Article.self, from: json), let date else { continue }
                _ = try writer.insert(IndexedArticle(article), source: article.source, owner: nil, now: date)
            }
        }
    }

    /// Lets go of the articles that have lost their last tag and their note.
    func releaseBare() throws {
        let query: SQL = "SELECT position FROM annotated CROSS JOIN stories USING (id) WHERE NOT \(Self.isAnnotated)"
        try ArticleWriter.write(to: database) { writer in
            for position in try database.rows(query, { $0.integer() }) {
                try writer.removeIfUnwanted(at: position)
            }
        }
        try database.run("DELETE FROM annotated WHERE NOT \(Self.isAnnotated)")
    }
}
