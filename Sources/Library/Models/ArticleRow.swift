import Feeds
import Search

/// An article as a list shows it, with the user's marks.
package struct ArticleRow: Identifiable, Hashable, Sendable {
    /// In a window, the body is cut after 4,000 characters.
    package var article: Article
    /// The other publishers that carry it.
    package var otherSources: [String] = []
    /// The number of words in the whole text, even where the body is cut.
    package var wordCount: Int
    package var isRead: Bool = false
    package var isSaved: Bool = false
    package var tags: [String] = []
    package var note: String?
    /// Whether a rule highlights it.
    package var isHighlighted: Bool = false
    package var role: Role = .alone
    /// The row's place in date order, higher for newer, or nil if it is not stored. A group's rows share one.
    package var position: Int64?

    package var id: String { article.id }

    package init(_ article: Article) {
        let text = article.body.map(FoldedText.init(html:)) ?? FoldedText(article.summary ?? "")
        self.init(article, wordCount: text.wordCount)
    }

    init(_ article: Article, wordCount: Int) {
        self.article = article
        self.wordCount = wordCount
    }
}
