import Feeds
import FoundationEssentials

/// One tag, put on some articles or taken off them.
struct TagChange: Sendable {
    var name: TagName
    var isTagged: Bool
    var articles: [Article]
    /// Where an article with no date is sorted, if it has to be stored.
    var date: Date
}

/// The user's tags on articles. A tagged article has a row in `stories`, through which it is listed and found.
struct Tags {
    let database: Connection

    func counts() throws -> [TagCount] {
        try database.rows("SELECT tag, count(*) FROM tags GROUP BY tag ORDER BY tag") {
            TagCount(name: $0.text(), count: $0.count())
        }
    }

    func uses(among ids: [String]) throws -> [TagUse] {
        let query: SQL = """
            SELECT tag, count(*), sum(id IN (\(try SQL(selecting: ids)))) AS among
            FROM tags GROUP BY tag ORDER BY among = 0, tag
            """
        return try database.rows(query) {
            TagUse(name: TagName(stored: $0.text()), total: $0.count(), among: $0.count())
        }
    }

    func setTagged(_ isTagged: Bool, _ articles: [Article], with name: TagName, now: Date) throws -> Undo {
        let changing = try articles.filter { article in
            try isTagged != database.hasRows("SELECT 1 FROM tags WHERE id = \(article.id) AND tag = \(name.text)")
        }
        guard !changing.isEmpty else { return Undo() }

        // An article may go with its last tag, and undoing that needs more than a window's cut of its body.
        let table = ArticleTable(database: database)
        let whole = try changing.map { try table.wholeArticle(id: $0.id) ?? $0 }
        try apply(TagChange(name: name, isTagged: isTagged, articles: whole, date: now))
        return Undo([.tag(TagChange(name: name, isTagged: !isTagged, articles: whole, date: now))])
    }

    func apply(_ change: TagChange) throws {
        try ArticleWriter.write(to: database) { writer in
            for article in change.articles {
                if change.isTagged {
                    try add(change.name, to: article, now: change.date, writer: writer)
                } else {
                    try remove(change.name, from: article, writer: writer)
                }
            }
        }
    }

    private func add(_ name: TagName, to article: Article, now: Date, writer: ArticleWriter) throws {
        if try writer.find(article.id) == nil {
            _ = try writer.insert(IndexedArticle(article), source: article.source, owner: nil, now: now)
        }
        try database.run("INSERT OR IGNORE INTO tags (id, tag) VALUES (\(article.id), \(name.text))")
    }

    private func remove(_ name: TagName, from article: Article, writer: ArticleWriter) throws {
        try database.run("DELETE FROM tags WHERE id = \(article.id) AND tag = \(name.text)")
        if let existing = try writer.find(article.id) { try writer.removeIfUnwanted(at: existing.position) }
    }
}

extension Library {
    /// Reads the tags in use, by name.
    package func tags() -> Call<[TagCount]> {
        read(on: counter) { try Tags(database: $0).counts() }
    }

    /// Reads the tags in use by name, those that any of these articles has first.
    package func tags(among articles: [Article]) -> Call<[TagUse]> {
        read(on: reader) { try Tags(database: $0).uses(among: articles.map(\.id)) }
    }

    /// Tagging stores an article that the library lacks. It goes with its last tag, unless something else keeps it.
    package func setTagged(_ isTagged: Bool, _ articles: [Article], with name: TagName) -> Call<Undo> {
        change { try Tags(database: $0).setTagged(isTagged, articles, with: name, now: $1) }
    }
}
