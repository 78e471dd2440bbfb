import Feeds
import FoundationEssentials

/// An article as NewsAPI sends it.
struct NewsAPIArticle: Decodable {
    struct Publisher: Decodable {
        @Lenient var name: String?
    }

    let title: String
    @Lenient var source: Publisher?
    @Lenient var author: String?
    @Lenient var description: String?
    @Lenient var url: WebAddress?
    @Lenient var urlToImage: String?
    @Lenient var publishedAt: String?
    @Lenient var content: String?

    /// The article, or nil for a row that was withdrawn, or that has no title or link.
    var article: Article? {
        guard let url, url.host != "removed.com", let title = title.decodingEntities.plainLine, title != "[Removed]"
        else { return nil }

        var publisher = source?.name?.plainLine ?? url.host
        var byline = author?.strippingHTML.nonEmpty
        if publisher.hasPrefix("Google News"), let original = byline {
            // Google News only passes an article on, and gives its publisher as the author.
            (publisher, byline) = (original, nil)
        }
        return Article(
            id: url.identity, title: Headline.removingPublisher(from: title, named: publisher, host: url.host),
            link: url, source: publisher, author: byline == publisher ? nil : byline, date: date,
            summary: description?.strippingHTML.nonEmpty, body: body,
            picture: urlToImage?.plainLine.flatMap(url.resolving))
    }

    /// The first moment of 1970 stands for no date.
    private var date: Date? {
        publishedAt.flatMap(Date.init(feedDate:)).flatMap { $0.timeIntervalSince1970 > 0 ? $0 : nil }
    }

    /// The content is cut anywhere, even inside a tag, so its paragraphs are rebuilt from its text.
    private var body: String? {
        guard let content else { return nil }
        let lines = Self.removingLengthMarker(from: content.trimmed).droppingTags.decodingEntities.pieces(between: "\n")
        let paragraphs = lines.compactMap(\.plainLine)

        // Text in a script other than Latin can arrive with nothing left but its digits and punctuation.
        let characters = paragraphs.joined().filter { !$0.isWhitespace }
        guard characters.count(where: \.isLetter) * 2 > characters.count else { return nil }
        return paragraphs.map { "<p>\($0.escapingHTML)</p>" }.joined()
    }

    /// Drops a closing "[+2627 chars]".
    private static func removingLengthMarker(from content: String) -> String {
        guard content.hasSuffix(" chars]"), let start = content.lastIndex(of: "["), content[start...].hasPrefix("[+")
        else { return content }
        return String(content[..<start])
    }
}
