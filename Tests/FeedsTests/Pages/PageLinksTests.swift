import Feeds
import Foundation
import Testing

struct PageLinksTests {
    private static let pages: [(html: String, paths: [String])] = [
        (
            """
            <a href="/feed/">Follow</a><LINK REL="Alternate" TYPE="Application/Atom+XML; charset=utf-8" HREF=" all.atom ">
            <link rel=alternate type=application/feed+json href=/all.json><a href=all.atom>Atom</a>
            """, ["/blog/all.atom", "/all.json", "/feed/"]
        ),
        ("<base href=/en/><link rel=alternate type=application/rss+xml href=news>", ["/en/news"]),
        (
            "<a href=/index.xml>x</a><a href=/latest>RSS feed</a><a href=/?feed=rss2>x</a>",
            ["/index.xml", "/latest", "/"]
        ),
        ("<a href=feed://harbour.example/a.rss>x</a>", ["/a.rss"]),
        (
            """
            <link rel=alternate hreflang=de href=/de><link rel=alternate type=application/json href=/api/pages/2>
            <a href=/sitemap.xml>Map</a><a href=/feedback>Feedback</a><a href=/why>Why I still use RSS today</a>
            <a href=file:///feed.xml>RSS</a>
            """, []
        ),
    ]

    @Test(arguments: pages)
    func findsFeeds(html: String, paths: [String]) {
        let links = PageLinks(
            data: Data(html.utf8), contentType: nil, address: WebAddress("https://harbour.example/blog/"))
        #expect(links.feeds.map(\.path) == paths)
    }
}
