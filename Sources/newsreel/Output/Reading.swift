import Feeds
import Library
import TUI
import ViewModels

/// What `read` prints, in each of its forms: a page's article, or a stored one, of which more is known.
struct Reading {
    let document: Document
    private let title: String?
    private let link: WebAddress?
    private let record: ArticleRecord?

    init(_ page: ExtractedPage, at address: WebAddress?) {
        document = Document(html: page.html, base: nil)
        title = page.title
        link = address?.withoutLogin
        record = nil
    }

    /// This fails for a record that was read without its text.
    init?(_ record: ArticleRecord) {
        guard let text = record.text else { return nil }
        document = text.document
        title = record.row.article.title
        link = record.row.article.link
        self.record = record
    }

    var json: JSONObject {
        record?.json ?? ["title": title, "link": link?.text, "body": JSONLines(document.plainText)]
    }

    var markdown: String {
        if let record { return record.markdown }
        let parts = [title.map(Markdown.title), link.map { Markdown.address(.web($0)) }, document.markdown]
        return parts.compactMap(\.self).joined(separator: "\n\n") + "\n"
    }

    @MainActor
    var printed: String {
        document.printed(title: title, byline: record?.byline, link: record?.row.article.link)
    }
}
