import Feeds
import Search

/// An article's words as a search sees them.
///
/// They are not stored, but folded again when they are needed. The index can forget an article only if it is given the
/// same terms, so how they are made is part of the stored format.
struct ArticleTerms {
    /// Keeps a phrase from running on into the next part. Every article has it, so the index can also answer "all but".
    static let divider: String = "¶"
    /// The words of a title or an author are indexed a second time behind a mark, so that looking for one there does
    /// not walk through every text that has it. Folded text never holds these marks.
    static let titleMark: String = "«"
    static let authorMark: String = "»"
    static let audio: String = "¤audio"
    static let video: String = "¤video"

    let wordCount: Int
    private let parts: [FoldedText]
    private let title: FoldedText
    private let author: FoldedText?
    private let enclosureKinds: [Enclosure.Kind]

    /// What the index holds.
    var terms: String {
        let marked = title.words.map { Self.titleMark + $0 } + (author?.words ?? []).map { Self.authorMark + $0 }
        let files = (has(.audio) ? [Self.audio] : []) + (has(.video) ? [Self.video] : [])
        return parts.map(\.text).joined(separator: Self.divider) + (marked + files).joined(separator: " ")
    }

    init(title: String, summary: String?, body: String?, author: String? = nil, enclosures: [Enclosure] = []) {
        let (title, summary, body) = (FoldedText(title), FoldedText(summary ?? ""), FoldedText(html: body ?? ""))
        let author = author.map { FoldedText($0) }
        // Most summaries are just the opening of the body.
        let text = body.starts(with: summary) ? [title, body] : [title, summary, body]
        parts = text + (author.map { [$0] } ?? [])
        wordCount = max(body.wordCount, summary.wordCount)
        self.title = title
        self.author = author
        enclosureKinds = enclosures.map(\.kind)
    }

    init(_ article: Article) {
        self.init(
            title: article.title, summary: article.summary, body: article.body, author: article.author,
            enclosures: article.enclosures + [article.audioOrVideo].compactMap(\.self))
    }

    init?(at position: Int64, in database: Connection) throws {
        let query: SQL = """
            SELECT title, summary, opening, remainder, author, enclosures, link FROM \(ArticleTable.tables)
            WHERE position = \(position)
            """
        let text = try database.first(query) { row in
            var article = Article(
                id: "", title: row.text(), source: "", summary: row.text(), body: row.text() + row.text())
            (article.author, article.enclosures, article.link) = (row.optionalText(), row.enclosures(), row.address())
            return ArticleTerms(article)
        }
        guard let text else { return nil }
        self = text
    }

    /// Whether the index would find the article by a term. It finds nothing by one that it does not hold.
    func has(_ term: QueryTerm) -> Bool {
        switch term {
        case .words(let words): parts.contains(where: words.occurs)
        case .title(let words): words.occurs(in: title)
        case .author(let words): author.map(words.occurs) ?? false
        case .audio: enclosureKinds.contains(.audio)
        case .video: enclosureKinds.contains(.video)
        case .source, .folder, .tag, .note, .hasNote, .unread, .saved, .since: false
        }
    }
}
