import FoundationEssentials

/// The articles, as Google News lists them for a search. Unlike Google's, the links lead straight to the articles.
struct SampleGoogleNews: SampleService {
    static let host: String = "news.google.com"

    let now: Date

    func document(at path: String, query: [String: String]) -> Document? {
        guard path == "/rss/search" else { return nil }
        let search = Search(query["q"] ?? "")
        let items = SampleArticle.all.filter { $0.matches(search) }.map { story in
            [
                RSSElement("title", "\(story.title) - \(story.outlet.name)"), RSSElement("link", story.link),
                RSSElement(published: story.date(now: now)),
                RSSElement("source", story.outlet.name, url: story.outlet.link),
            ]
        }
        return Document(channel: "Google News", link: "https://\(Self.host)", summary: "Search results", items: items)
    }
}
