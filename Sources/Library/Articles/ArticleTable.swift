import Feeds
import FoundationEssentials
import Search

/// Reads articles with their marks.
struct ArticleTable {
    private static let articleColumns: SQL = """
        stories.id, title, link, source, author, date, summary, opening, body_source, base, picture, enclosures, comments,
            (SELECT host FROM feeds WHERE feeds.id = owner)
        """
    static let tables: SQL = "stories JOIN texts ON texts.number = stories.text"

    let database: Connection

    func window(_ filter: ArticleFilter, at anchor: WindowAnchor, count: Int) throws -> RowWindow<ArticleRow> {
        let folded = try FoldedList(filter, in: database)
        let list: any PositionedList = try folded ?? ArticleQuery(filter, in: database)
        let positions = try list.window(at: anchor, order: filter.order, count: count)
        let rows = try folded?.rows(at: positions.rows) ?? positions.rows.compactMap(articleRow(at:))
        return RowWindow(rows: try highlighting(rows), hasEarlier: positions.hasEarlier, hasLater: positions.hasLater)
    }

    /// Reads the first rows of a list that are unread. A group is unread if its lead is.
    func firstUnread(_ filter: ArticleFilter, count: Int) throws -> [ArticleRow] {
        var unread = filter
        unread.unreadSince = .distantFuture
        guard let folded = try FoldedList(filter, in: database) else {
            return try window(unread, at: .start, count: count).rows
        }
        let query = try ArticleQuery(unread, in: database)
        return try folded.rows(at: folded.positions(ofUnread: query, order: filter.order, limit: count))
    }

    /// Marks the rows that a rule highlights. A group's is, if any of its members is.
    func highlighting(_ rows: [ArticleRow]) throws -> [ArticleRow] {
        guard let condition = database.rules.condition(for: .highlight) else { return rows }
        let ids = try SQL(selecting: rows.flatMap(\.articles).map(\.id))
        let positions = try database.rows("SELECT position FROM stories WHERE id IN (\(ids))") { $0.integer() }
        let found = try ArticleQuery(condition, among: positions, in: database).rows
        let highlighted = Set(try database.rows("SELECT stories.id \(found)") { $0.text() })
        return rows.map { $0.highlighted(ifAmong: highlighted) }
    }

    /// Adds the user's marks to articles that came from elsewhere, and leaves out those that are muted or that do not
    /// meet a condition.
    func rows(for articles: [Article], meeting wanted: Condition, askedAt: Date?) throws -> [ArticleRow] {
        let mutes = Mutes(database: database)
        let words = try mutes.words()
        let unmuted = try articles.filter { try !$0.mentions(anyOf: words) && !mutes.hides(source: $0.source) }
        let rows = try unmuted.map(articleRow(for:))

        let condition = Condition(allOf: [wanted, try mutes.queries()?.negated ?? .always])
        let highlighted = database.rules.condition(for: .highlight)
        guard condition != .always || highlighted != nil else { return rows }
        let time = QueryTime(askedAt: askedAt, in: database)
        return try rows.compactMap { row in
            let facts = try ArticleFacts(row, at: time, in: database)
            var row = row
            row.isHighlighted = highlighted.map(facts.meets) ?? false
            return facts.meets(condition) ? row : nil
        }
    }

    func wholeArticle(id: String) throws -> Article? {
        try database.first("SELECT \(Self.articleColumns), remainder FROM \(Self.tables) WHERE id = \(id)") { row in
            var article = Self.article(from: &row)
            let remainder = row.text()
            article.body?.append(remainder)
            return article
        }
    }

    private func articleRow(for article: Article) throws -> ArticleRow {
        var articleRow = ArticleRow(article)
        articleRow.isRead = try ReadMarks(database: database).date(for: article.id) != nil
        try addKeepingMarks(to: &articleRow)
        articleRow.position = try database.integer("SELECT position FROM stories WHERE id = \(article.id)")
        articleRow.otherSources = try articleRow.position.map { try sources(at: $0, besides: article.source) } ?? []
        return articleRow
    }

    func articleRow(at position: Int64) throws -> ArticleRow? {
        let query: SQL = """
            SELECT \(Self.articleColumns), word_count, read_at IS NOT NULL, is_kept,
                EXISTS (SELECT 1 FROM listings WHERE listings.position = stories.position AND feed IS NOT owner)
            FROM \(Self.tables) WHERE position = \(position)
            """
        return try database.first(query) { row in
            var articleRow = ArticleRow(Self.article(from: &row), wordCount: row.count())
            articleRow.isRead = row.flag()
            if row.flag() { try addKeepingMarks(to: &articleRow) }
            articleRow.position = position
            articleRow.otherSources = row.flag() ? try sources(at: position, besides: articleRow.article.source) : []
            return articleRow
        }
    }

    private func addKeepingMarks(to row: inout ArticleRow) throws {
        let query: SQL = """
            SELECT EXISTS (SELECT 1 FROM saved WHERE saved.id = story.id), note, tag FROM (SELECT \(row.id) AS id) AS story
            LEFT JOIN notes USING (id) LEFT JOIN tags USING (id)
            """
        let marks = try database.rows(query) { (isSaved: $0.flag(), note: $0.optionalText(), tag: $0.optionalText()) }
        row.isSaved = marks.contains(where: \.isSaved)
        row.note = marks.first?.note
        row.tags = marks.compactMap(\.tag).sorted()
    }

    private func sources(at position: Int64, besides source: String) throws -> [String] {
        let query: SQL = """
            SELECT DISTINCT source COLLATE NOCASE FROM listings
            WHERE position = \(position) AND source <> \(source) COLLATE NOCASE ORDER BY 1
            """
        return try database.rows(query) { $0.text() }
    }

    private static func article(from row: inout Statement.Row) -> Article {
        Article(
            id: row.text(), title: row.text(), link: row.address(), source: row.text(), author: row.optionalText(),
            date: row.date(), summary: row.optionalText(), body: row.optionalText(),
            bodySource: row.optionalText().flatMap(BodySource.init), base: row.address(),
            picture: row.address(), enclosures: row.enclosures(), comments: row.address(), feedHost: row.optionalText())
    }
}

extension Statement.Row {
    mutating func enclosures() -> [Enclosure] {
        optionalText().flatMap { try? StoredJSON.value([Enclosure].self, from: $0) } ?? []
    }
}
