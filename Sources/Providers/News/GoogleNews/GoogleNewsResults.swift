import Feeds
import FoundationEssentials

/// Google's RSS. Each item names its own publisher, and its description is only a list of links.
struct GoogleNewsResults {
    /// The articles, newest first, which is not Google's order.
    let articles: [Article]

    init(_ data: Data) throws(FeedError) {
        let items = try FeedParser.parse(data, contentType: nil, address: nil).items
        articles = items.compactMap(Self.article).distinct(by: \.id)
            .sorted { ($0.date ?? .distantPast) > ($1.date ?? .distantPast) }
    }

    private static func article(from item: ParsedItem) -> Article? {
        guard let title = item.title, let link = item.link else { return nil }
        let publisher = item.publisher ?? Service.googleNews.name
        return Article(
            id: link.identity, title: Headline.removingPublisher(from: title, named: publisher, host: link.host),
            link: link, source: removingSlogan(from: publisher), date: item.date)
    }

    /// Google names some publishers by their home page's title: "Harbour Times - News, Tides and Weather".
    private static func removingSlogan(from publisher: String) -> String {
        let name = publisher.cut(at: "|").before.components(separatedBy: " - ").first
        return name?.plainLine ?? publisher
    }
}
