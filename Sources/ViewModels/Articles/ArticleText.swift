import Feeds

/// An article with its body parsed.
package struct ArticleText: Equatable, Sendable {
    package let article: Article
    package let document: Document
    /// The pictures in the body.
    package let pictures: [WebAddress]

    /// This parses the body, so a long one belongs on a worker.
    init(_ article: Article) {
        self.article = article
        let html = article.body ?? article.summary?.escapingHTML ?? ""
        document = Document(html: html, base: article.link)
        pictures = document.blocks.compactMap(\.picture?.address)
    }

    /// The article's own picture, unless the body has it or opens with one, which is then mostly the same picture at
    /// another size.
    package var leadPicture: WebAddress? {
        let isRepeated = article.picture.map(pictures.contains) == true
        return isRepeated || document.blocks.prefix(2).contains { $0.picture != nil } ? nil : article.picture
    }

    package static func == (left: ArticleText, right: ArticleText) -> Bool {
        left.article == right.article
    }

    /// Whether the publisher seems to have held the rest back: there is very little, or it is short and trails off.
    var isTeaser: Bool {
        guard document.wordCount < 400 else { return false }
        let ending = document.plainText.suffix(40).lowercased()
        return document.wordCount < 120
            || ["…", "...", "read more", "continue reading"].contains { ending.contains($0) }
    }

    /// The page's text in place of the teaser, which stays above it if the page does not repeat it.
    func completed(by page: ExtractedPage) -> ArticleText {
        var whole = article
        whole.feedHost = article.pageFeedHost
        whole.body = page.html
        let fromPage = ArticleText(whole)
        guard fromPage.document.wordCount > document.wordCount else { return self }

        let opening = document.plainText.collapsingSpaces.prefix(40)
        guard !opening.isEmpty, !fromPage.document.plainText.collapsingSpaces.contains(opening) else { return fromPage }
        whole.body = "<blockquote>\(article.body ?? document.plainText.escapingHTML)</blockquote>\(page.html)"
        return ArticleText(whole)
    }
}
