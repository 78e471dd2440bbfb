import Feeds
import Library
import Search

/// An article with its body parsed, and with the pictures and links that come beside the body set into it.
package struct ArticleText: Equatable, Sendable {
    /// The share of a teaser's words that a page must have to stand for it. The rest may be "Read more" and the like.
    private static let repeatedShare: Double = 0.75

    package let article: Article
    package let document: Document
    /// The picture that stands for the article, to be shown above the document unless that has it.
    package let leadPicture: WebAddress?
    package let completeness: Completeness
    /// The body alone.
    private let body: Document

    /// The pictures in the document.
    package var pictures: [WebAddress] { document.pictures.map(\.address) }

    /// This parses the body, so a long one belongs on a worker.
    init(_ article: Article) {
        self.article = article
        let isUntitled = article.isUntitled
        body = Document(html: article.html, base: article.base ?? article.link, keepsLines: isUntitled)
        completeness = Completeness(of: article, body: body)

        // A feed's body that opens with a picture mostly opens with the lead, under another name and at another size.
        let opensWithLead = article.bodySource != .page && body.blocks.prefix(2).contains { $0.picture != nil }
        let lead = article.picture?.pictureIdentity
        let attached = Self.attachedPictures(of: article, besides: body)
        let addresses = article.enclosures.compactMap(\.address)
        let attachedLead = addresses.first { $0 == article.picture } ?? addresses.first { $0.pictureIdentity == lead }
        var document = body
        if !isUntitled { document.removeParagraphs(reading: article.title) }
        for picture in attached {
            let isLead = picture.address == attachedLead
            if isLead, opensWithLead, picture.alternativeText == nil { continue }
            let isFirst = isLead && !opensWithLead && !isUntitled
            document.insert(picture, at: isFirst ? 0 : document.blocks.count)
        }
        for enclosure in article.enclosures {
            if let target = enclosure.target { document.addLink(enclosure.label, to: target) }
        }
        if let comments = article.comments { document.addLink("Comments", to: .web(comments)) }

        self.document = document
        let isRepeated = opensWithLead || document.pictures.contains { $0.address.pictureIdentity == lead }
        leadPicture = isRepeated ? nil : article.picture
    }

    package static func == (left: ArticleText, right: ArticleText) -> Bool {
        left.article == right.article
    }

    /// Whether the page is wanted, given what the user chose for the article's feed.
    func needsPage(under choice: FeedOptions.FullText) -> Bool {
        switch choice {
        case .auto: completeness != .whole
        case .always: article.bodySource != .page
        case .never: false
        }
    }

    /// The page's text in place of the feed's. Whatever the page does not repeat stays above it: all of the feed's text,
    /// or just its pictures. An earlier copy of the page leaves only its pictures.
    func completed(by page: ExtractedPage) -> ArticleText {
        let fromPage = Document(html: page.html, base: article.link)
        guard fromPage.wordCount > body.wordCount else { return self }

        var whole = article
        if article.isBareLink { whole.title = page.title?.plainLine ?? article.title }
        whole.bodySource = .page
        whole.feedHost = article.pageFeedHost
        if article.bodySource == .page || isRepeated(in: fromPage) {
            whole.body = pictures(missingFrom: fromPage).map(\.html).joined() + page.html
        } else {
            whole.body = "<blockquote>\(article.html)</blockquote>\(page.html)"
        }
        return ArticleText(whole)
    }

    /// The attached pictures that the body lacks, each with its caption unless the body says the same.
    private static func attachedPictures(of article: Article, besides body: Document) -> [Document.Picture] {
        let enclosures = article.enclosures.filter { $0.kind == .picture }
        guard !enclosures.isEmpty else { return [] }
        let shown = Set(body.pictures.map(\.address))
        let shownNames = Set(shown.map(\.pictureIdentity))
        let names = enclosures.compactMap { $0.address?.pictureIdentity }
        return enclosures.compactMap { enclosure in
            guard let address = enclosure.address, !shown.contains(address) else { return nil }
            // A name that several attachments share does not tell which of them the body has.
            let name = address.pictureIdentity
            if shownNames.contains(name), names.count(where: { $0 == name }) == 1 { return nil }
            let caption = enclosure.caption == article.summary ? nil : enclosure.caption
            return Document.Picture(address: address, alternativeText: caption)
        }
    }

    private func isRepeated(in page: Document) -> Bool {
        guard Set(body.embeds).isSubset(of: page.embeds) else { return false }
        let (text, pageText) = (body.plainText.collapsingSpaces, page.plainText.collapsingSpaces)
        if text.isEmpty || text == article.title { return true }

        let (words, pageWords) = (FoldedText(text).words, Set(FoldedText(pageText).words))
        let isMostlyThere = Double(words.count(where: pageWords.contains)) >= Self.repeatedShare * Double(words.count)
        if body.wordCount >= Completeness.longestBlurb { return isMostlyThere }
        // A few words may all be on the page by chance.
        return isMostlyThere && pageText.contains(text.prefix { $0 != "…" }.prefix(40))
    }

    /// A picture whose hover text the page has dropped counts as missing, because that can be half of a comic's joke.
    private func pictures(missingFrom page: Document) -> [Document.Picture] {
        let hoverTexts = Dictionary(page.pictures.map { ($0.address.pictureIdentity, $0.hoverText) }) { $0 ?? $1 }
        return body.pictures.filter { picture in
            guard let hoverText = hoverTexts[picture.address.pictureIdentity] else { return true }
            return picture.hoverText != nil && hoverText == nil
        }
    }
}

extension Article {
    fileprivate var html: String {
        body ?? summary?.escapingHTML ?? ""
    }
}
