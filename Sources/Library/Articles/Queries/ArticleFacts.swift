import FoundationEssentials
import Search

/// All that a query can ask of one article, which need not be stored.
struct ArticleFacts {
    private let row: ArticleRow
    private let terms: ArticleTerms
    private let folders: [String]
    private let isUnread: Bool
    private let time: QueryTime

    init(_ row: ArticleRow, at time: QueryTime, in database: Connection) throws {
        self.row = row
        self.time = time
        terms = try row.position.flatMap { try ArticleTerms(at: $0, in: database) } ?? ArticleTerms(row.article)
        let paths: SQL = "SELECT path FROM listings CROSS JOIN folders USING (feed) WHERE position = \(row.position)"
        folders = try database.rows(paths) { $0.text() }
        isUnread = try ReadMarks(database: database).date(for: row.id).map { $0 >= time.holdsRowsSince } ?? true
    }

    func meets(_ condition: Condition) -> Bool {
        switch condition {
        // An article that is held among the unread ones is read all the same.
        case .term(.unread, isNegated: true): row.isRead
        case .term(let term, let isNegated): has(term) != isNegated
        case .all(let parts): parts.allSatisfy(meets)
        case .any(let parts): parts.contains(where: meets)
        }
    }

    private func has(_ term: QueryTerm) -> Bool {
        switch term {
        case .words(let words): terms.has(term) || has(.note(words))
        case .title, .author, .audio, .video: terms.has(term)
        case .source(let words): words.occurs(inAnyOf: [row.article.source] + row.otherSources)
        case .folder(let words): words.occurs(inAnyOf: folders)
        case .tag(let words): words.occurs(inAnyOf: row.tags)
        case .note(let words): row.note.map { words.occurs(in: FoldedText($0)) } ?? false
        case .hasNote: row.note != nil
        case .unread: isUnread
        case .saved: row.isSaved
        case .since(let date): row.article.date.map { $0 >= date.date(at: time.now) } ?? true
        }
    }
}

extension SearchTerm {
    fileprivate func occurs(inAnyOf names: [String]) -> Bool {
        names.contains { occurs(in: FoldedText($0)) }
    }
}
