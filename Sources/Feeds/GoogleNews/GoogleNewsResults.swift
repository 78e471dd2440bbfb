import Foundation

/// Google's RSS. Each item names its own publisher, and its description is only a list of links.
struct GoogleNewsResults {
    /// Newest first, which is not Google's order.
    let articles: [Article]

    init(_ data: Data) throws(FeedError) {
        let root = try XMLSource.reading(data, contentType: nil).element(named: ["rss"], wanted: "a feed")
        let items = root.children(named: "channel").flatMap { $0.children(named: "item") }
        articles = items.compactMap(Self.article).distinct(by: \.id)
            .sorted { ($0.date ?? .distantPast) > ($1.date ?? .distantPast) }
    }

    private static func article(in element: XMLElement) -> Article? {
        let item = XMLItem(element: element, base: LinkBase(address: nil)).parsed()
        guard let title = item.title, let link = item.link else { return nil }
        let publisher = element.first(of: ["source"], \.headline) ?? Service.googleNews.name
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
