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
/// and clears that of lists of links.
public enum Extractor {
    /// The fewest letters of prose that make an article, which is about two sentences.
    private static let shortestArticle: Int = 200
    /// A page that says it is for subscribers, and has fewer letters than this, gave only its opening.
    private static let longestTeaser: Int = 900

    /// `contentType` helps with the character set, and `address` with relative links.
    public static func article(in data: Data, contentType: String? = nil, address: WebAddress? = nil)
        throws(ExtractionError)
        -> ExtractedPage
    {
        guard data.count <= HTMLLimit.mostBytes else { throw .pastLimit(.size) }
        if let error = ExtractionError(unlessPage: data, contentType: contentType) { throw error }
        let tree = HTMLTree(page: data, contentType: contentType)
        if let limit = tree.exceededLimit { throw .pastLimit(limit) }
        let base = tree.base(at: address)
        if let base, let error = ExtractionError(ruledOutBy: base) { throw error }

        let title = PageTitle(of: tree)
        let survey = PageSurvey(tree, without: Boilerplate(of: tree, headline: title.heading).nodes, base: base)
        let body = ArticleBody(survey, of: tree, headline: title.heading)
        let length = survey[body.root].prose
        if length < longestTeaser, tree.hasPaywall { throw .paywall }
        guard length >= shortestArticle else {
            let isShell = survey[HTMLTree.root].letters < shortestArticle && tree.nodes.contains { $0.name == "script" }
            throw isShell ? .needsScripts : .noArticle
        }
        return ExtractedPage(title: title.text, html: body.html(base: base))
    }
}
