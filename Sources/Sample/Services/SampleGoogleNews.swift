import FoundationEssentials

/// The articles, as Google News lists them for a search. Unlike Google's, the links lead straight to the articles.
struct SampleGoogleNews: SampleService {
    static let host: String = "news.google.com"

    let now: Date

    func document(at path: String, query: [String: String]) -> SampleDocument? {
        guard path == "/rss/search" else { return nil }
        let search = SampleSearch(query["q"] ?? "")
        let items = SampleArticle.all.filter { $0.matches(search) }.map { article in
            [
                RSSElement("title", "\(article.title) - \(article.source.name)"), RSSElement("link", article.link),
                RSSElement(published: article.date(now: now)),
                RSSElement("source", article.source.name, attributes: ["url": article.source.link]),
            ]
        }
        return SampleDocument(
            channel: "Google News", link: "https://\(Self.host)", summary: "Search results", items: items)
    }
}
