import Feeds
import FoundationEssentials

/// A source's own site: a home page that names its feed, the feed, a page for each article, and its recordings.
struct SampleSite: SampleService {
    static let feedPath: String = "/feed.xml"
    /// The articles of which the feed gives only the summary, so that the reader has a page to fetch.
    private static let teasers: Set<String> = ["overdue-book", "coin-toss", "harbour-crane"]

    private let source: SampleSource
    private let now: Date

    private var articles: [SampleArticle] {
        (SampleArticle.all + SampleArticle.posts).filter { $0.source.id == source.id }
    }

    init?(host: String, now: Date) {
        guard let source = (SampleSource.all + SampleSource.blogs).first(where: { $0.host == host }) else { return nil }
        self.source = source
        self.now = now
    }

    func document(at path: String, query: [String: String]) -> SampleDocument? {
        switch path {
        case "/": page(title: source.name, content: "<p>\(source.summary.escapingHTML)</p>")
        case Self.feedPath:
            SampleDocument(channel: source.name, link: source.link, summary: source.summary, items: items)
        case _ where path.hasSuffix(".mp3"): articles.first { path == "/\($0.slug).mp3" }.flatMap(recording)
        default: articles.first { path == "/\($0.slug)" }.map(page)
        }
    }

    private func recording(of article: SampleArticle) -> SampleDocument? {
        guard case .audio(let minutes) = article.extra else { return nil }
        return SampleDocument(minutesOfSilence: minutes)
    }

    private var items: [[RSSElement]] {
        articles.map { article in
            let teaser =
                [
                    RSSElement("title", article.title), RSSElement("link", article.link),
                    RSSElement("guid", article.link),
                    RSSElement("dc:creator", article.author), RSSElement(published: article.date(now: now)),
                    RSSElement("description", article.summary.escapingHTML),
                ] + extras(of: article)
            return Self.teasers.contains(article.slug) ? teaser : teaser + [RSSElement("content:encoded", article.body)]
        }
    }

    private func extras(of article: SampleArticle) -> [RSSElement] {
        switch article.extra {
        case .leadPicture:
            return [RSSElement("media:thumbnail", "", attributes: ["url": article.picture])]
        case .audio(let minutes):
            let file: KeyValuePairs = [
                "url": article.link + ".mp3", "type": "audio/mpeg", "duration": "\(minutes * 60)",
            ]
            return [RSSElement("media:content", "", attributes: file)]
        case nil:
            return []
        }
    }

    private func page(of article: SampleArticle) -> SampleDocument {
        page(
            title: article.title, content: "<article><h1>\(article.title.escapingHTML)</h1>\n\(article.body)</article>")
    }

    private func page(title: String, content: String) -> SampleDocument {
        let links = articles.map { "<li><a href=\"/\($0.slug)\">\($0.title.escapingHTML)</a></li>" }
        let html = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <title>\(title.escapingHTML)</title>
            <link rel="alternate" type="application/rss+xml" href="\(Self.feedPath)">
            </head>
            <body>
            <nav><ul>\(links.joined())</ul></nav>
            <main>\(content)</main>
            <footer>\(source.name.escapingHTML) is invented, and so is its news.</footer>
            </body>
            </html>
            """
        return SampleDocument(contentType: "text/html; charset=utf-8", data: Data(html.utf8))
    }
}
