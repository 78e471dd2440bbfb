import Feeds
import FoundationEssentials

/// A source's own site: a home page that names its feed, the feed, and a page for each article.
struct SampleSite: SampleService {
    static let feedPath: String = "/feed.xml"
    /// The articles of which the feed gives only the summary, so that the reader has a page to fetch.
    private static let teasers: Set<String> = ["overdue-book", "coin-toss", "harbour-crane"]

    let outlet: SampleSource
    let now: Date

    private var stories: [SampleArticle] {
        SampleArticle.all.filter { $0.outlet.id == outlet.id }
    }

    func document(at path: String, query: [String: String]) -> Document? {
        switch path {
        case "/": page(title: outlet.name, content: "<p>\(outlet.summary.escapingHTML)</p>")
        case Self.feedPath: Document(channel: outlet.name, link: outlet.link, summary: outlet.summary, items: items)
        default: stories.first { path == "/\($0.slug)" }.map(page)
        }
    }

    private var items: [[RSSElement]] {
        stories.map { story in
            let teaser = [
                RSSElement("title", story.title), RSSElement("link", story.link), RSSElement("guid", story.link),
                RSSElement("dc:creator", story.author), RSSElement(published: story.date(now: now)),
                RSSElement("description", story.summary.escapingHTML),
                RSSElement("media:thumbnail", "", url: story.picture),
            ]
            return Self.teasers.contains(story.slug) ? teaser : teaser + [RSSElement("content:encoded", story.body)]
        }
    }

    private func page(of story: SampleArticle) -> Document {
        page(title: story.title, content: "<article><h1>\(story.title.escapingHTML)</h1>\n\(story.body)</article>")
    }

    private func page(title: String, content: String) -> Document {
        let links = stories.map { "<li><a href=\"/\($0.slug)\">\($0.title.escapingHTML)</a></li>" }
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
            <footer>\(outlet.name.escapingHTML) is invented, and so is its news.</footer>
            </body>
            </html>
            """
        return Document(contentType: "text/html; charset=utf-8", data: Data(html.utf8))
    }
}
