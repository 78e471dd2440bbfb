import FoundationEssentials

/// A page's article, without the site around it.
public struct ExtractedPage: Hashable, Codable, Sendable {
    /// The headline, without the site's name.
    public var title: String?
    /// Simple markup whose addresses are absolute. It does not repeat the title.
    public var html: String

    package init(title: String?, html: String) {
        self.title = title
        self.html = html
    }
}

/// Finds the article in a web page, on any thread and in time proportional to the page's size.
///
/// It knows no site. It sets aside what the markup shows to be boilerplate, takes the element where prose is thickest,
/// and clears that of what the site has put there.
public enum Extractor {
    /// The fewest letters of prose that make an article, which is about two sentences.
    private static let shortestArticle: Int = 200

    /// `contentType` helps with the character set, and `address` with relative links. An article that goes on to
    /// another page ends with that page's address.
    public static func article(in data: Data, contentType: String? = nil, address: WebAddress? = nil)
        throws(ExtractionError)
        -> ExtractedPage
    {
        try JoinedArticle(part(of: parse(data, contentType: contentType), at: address)).whole
    }

    /// What a fetched page holds, for a caller that can fetch the pages to which it leads. A later page of an
    /// article may be of any length.
    package static func content(of response: HTTPResponse, isLaterPage: Bool) throws(ExtractionError) -> PageContent {
        let tree = try parse(response.body, contentType: response.headers["Content-Type"])
        do {
            return .article(try part(of: tree, at: response.address, mayBeShort: isLaterPage))
        } catch {
            guard let target = tree.refreshTarget(from: response.address) else { throw error }
            guard response.address.origin.isLocal || !target.origin.isLocal else { throw .forwardsToLocalAddress }
            return .forward(to: target)
        }
    }

    private static func parse(_ data: Data, contentType: String?) throws(ExtractionError) -> HTMLTree {
        guard data.count <= HTMLLimit.mostBytes else { throw .pastLimit(.size) }
        if let error = ExtractionError(unlessPage: data, contentType: contentType) { throw error }
        let tree = HTMLTree(page: data, contentType: contentType)
        if let limit = tree.exceededLimit { throw .pastLimit(limit) }
        return tree
    }

    private static func part(of tree: HTMLTree, at address: WebAddress?, mayBeShort: Bool = false)
        throws(ExtractionError) -> ArticlePart
    {
        let base = tree.base(at: address)
        if let base, let error = ExtractionError(ruledOutBy: base) { throw error }

        let title = PageTitle(of: tree)
        let whole = PageSurvey(tree)
        let body = ArticleBody(of: tree, whole: whole, headline: title.heading, base: base)
        if body.length < Paywall.longestTeaser {
            let data = LinkedData(of: tree)
            let isTeaser = Paywall(tree: tree, whole: whole).withholdsMore(than: body.paragraphs, linkedData: data)
            let fewestLetters = max(isTeaser ? Paywall.longestTeaser : shortestArticle, 2 * body.length)
            if let text = data.html(ofAtLeast: fewestLetters, base: base) {
                return ArticlePart(title: data.headline ?? title.text, introduction: "", text: text, next: nil)
            }
            if isTeaser { throw .paywall }
        }
        let isShort = body.length < shortestArticle
        guard !isShort || (mayBeShort && body.length > 0) else {
            let isShell = body.lettersOnPage < shortestArticle && tree.nodes.contains { $0.name == "script" }
            throw isShell ? .needsScripts : .noArticle
        }
        return ArticlePart(
            title: title.text, introduction: body.introductionHTML, text: body.html,
            next: (address ?? base).flatMap { NextPage(in: tree, at: $0, base: base) }, isShort: isShort)
    }
}
