import Feeds
import Search

/// An article with its text folded, which is the slow part of storing it and needs no database.
struct IndexedArticle: Sendable {
    /// How many characters of a body a window holds.
    static let openingLength: Int = 4_000

    var article: Article
    let terms: String
    let wordCount: Int

    /// The body in two parts, so that a window never reads the second.
    var splitBody: (opening: String?, remainder: String?) {
        guard let body = article.body, body.utf8.count > Self.openingLength else { return (article.body, nil) }
        let scalars = body.unicodeScalars
        let cut = scalars.prefix(Self.openingLength).endIndex
        return (String(scalars[..<cut]), String(scalars[cut...]))
    }

    init(_ article: Article) {
        self.article = article
        let text = ArticleTerms(article)
        terms = text.terms
        wordCount = text.wordCount
    }
}

extension Article {
    /// Whether the title or the summary has one of these terms.
    func mentions(anyOf terms: [SearchTerm]) -> Bool {
        guard !terms.isEmpty else { return false }
        let texts = [FoldedText(title), FoldedText(summary ?? "")]
        return terms.contains { term in texts.contains(where: term.occurs) }
    }
}
