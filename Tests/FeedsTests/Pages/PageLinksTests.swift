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

    private static let refreshes: [(content: String, target: String?)] = [
        ("0; url=/all.atom", "https://harbour.example/all.atom"),
        ("1.5,URL = 'new?a=b' ignored", "https://harbour.example/blog/new?a=b"),
        ("0;https://port.test/?a=b", "https://port.test/?a=b"),
        ("300", nil), ("0; url=", nil), ("0; url=/blog/#top", nil), ("900; url=/signed-out", nil),
        ("0; url=file:///etc/hosts", nil), ("soon; url=/a", nil),
    ]

    @Test(arguments: refreshes)
    func findsWhereARefreshLeads(content: String, target: String?) {
        let page = Data("<meta http-equiv=Refresh content=\"\(content)\">".utf8)
        let links = PageLinks(data: page, contentType: nil, address: WebAddress("https://harbour.example/blog/"))
        #expect(links.refresh?.text == target)
    }
}
