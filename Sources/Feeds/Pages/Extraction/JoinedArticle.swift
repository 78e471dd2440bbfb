/// What one web page holds of an article.
package enum PageContent: Codable, Sendable {
    case article(ArticlePart)
    /// The page has no article, and sends its visitor on by a `meta` refresh.
    case forward(to: WebAddress)
}

/// As much of an article as is on one page.
package struct ArticlePart: Codable, Sendable {
    let title: String?
    /// The markup of what stands between the headline and the text, which later pages repeat.
    let introduction: String
    let text: String
    let next: NextPage?
    /// Whether the text is too short to be an article by itself.
    var isShort: Bool = false
}

/// An article that is put together from its pages, in their order.
package struct JoinedArticle: Sendable {
    private static let mostPages: Int = 10

    private let first: ArticlePart
    private var texts: [String]
    private var next: NextPage?
    /// Whether the next page has been fetched, and could not be told to belong.
    private var isNextInDoubt: Bool = false

    package init(_ first: ArticlePart) {
        self.first = first
        texts = [first.text]
        next = first.next
    }

    /// The page to fetch next, unless the article is complete or has as many pages or bytes as are allowed.
    package var nextAddress: WebAddress? {
        guard !isNextInDoubt else { return nil }
        let size = texts.reduce(0) { $0 + $1.utf8.count }
        return texts.count < Self.mostPages && size < HTMLLimit.mostBytes / 4 ? next?.address : nil
    }

    /// The pages so far, and then the address of the first that is missing.
    package var whole: ExtractedPage {
        var html = first.introduction + texts.joined()
        if let next, next.isCertain || next.isNumbered || texts.count > 1 {
            let address = next.address.withoutLogin.text.escapingHTML
            html += "<p>Continued at <a href=\"\(address)\">\(address)</a></p>"
        }
        return ExtractedPage(title: first.title, html: html)
    }

    /// The article with what was found at `nextAddress`. It ends here if that is another article, or an earlier page
    /// again.
    package func adding(_ part: ArticlePart) -> JoinedArticle {
        var article = self
        let isCertain = next?.isCertain == true
        if texts.contains(part.text) {
            article.next = nil
        } else if repeatsTitle(part) || (isCertain && !part.isShort) {
            article.texts.append(part.text)
            article.next = part.next
        } else if isCertain || next?.isNumbered == true {
            article.isNextInDoubt = true
        } else {
            article.next = nil
        }
        return article
    }

    /// A later page may add its number to the title.
    private func repeatsTitle(_ part: ArticlePart) -> Bool {
        guard let words = first.title?.plainWords, let laterWords = part.title?.plainWords else { return false }
        let added = Set(laterWords).subtracting(words)
        return laterWords.starts(with: words) && added.allSatisfy(NextPage.isPagingWord)
    }
}
