import Feeds
import Library

/// An article as other programs are given it.
package struct ArticleRecord: Sendable {
    package let row: ArticleRow
    package var feed: WebAddress?
    package var folders: [[String]] = []
    /// The whole text, if that was asked for.
    package var text: ArticleText?

    package init(_ row: ArticleRow) {
        self.row = row
    }

    /// This parses the body, so it belongs on a worker.
    init(_ row: ArticleRow, details: ArticleDetails) {
        self.row = row
        feed = details.feed
        folders = details.folders
        guard let (article, record) = details.text else { return }
        let stored = ArticleText(article)
        let page = stored.needsPage(under: record.fullText) ? record.page : nil
        text = page.map(stored.completed) ?? stored
    }

    /// The source, the author and the date, as far as they are known.
    package var byline: String {
        let article = row.article
        return [article.source.nonEmpty, article.author, article.date?.iso8601].compactMap(\.self)
            .joined(separator: " · ")
    }
}
