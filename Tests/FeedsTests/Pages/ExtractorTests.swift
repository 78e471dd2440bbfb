import Feeds
import Foundation
import TestSupport
import Testing

struct ExtractorTests {
    private static let heading: String = "<h1>\(InventedPage.headline)</h1>"
    private static let opening: String = InventedPage.paragraphs(1...5)
    private static let ending: String = InventedPage.paragraphs(6...6)
    private static let other: String = InventedPage.paragraphs(11...30)

    private static let layouts: [String] = [
        "<article>\(heading)<p class=byline>By the harbour desk.</p>\(opening)\(ending)</article>",
        "<div>\(heading)<div>\(opening)\(ending)</div></div><div id=readerComments>\(other)</div>",
        "<div class=sidebar-layout>\(heading)<div>\(opening)\(ending)</div></div>",
        "<form>\(heading)<div class='post tag-social'>\(opening)\(ending)</div></form>",
        "\(heading)<div class=part><div>\(opening)</div></div><div class=ad>Buy</div><div class=part><div>\(ending)</div></div>",
        "<main>\(opening)<ul><li><a href=/a>Ferry times change</a></ul>\(ending)<h2>More</h2><div class=relatedposts>\(other)</div></main>",
        "<table><tr><td><a href=/a>Archive</a><td>\((1...6).map(InventedPage.sentences).joined(separator: "<br><br>"))</table>",
        "<div id=app></div><noscript>\(opening)\(ending)</noscript>",
        "<div>\(opening)\(ending)</div><div hidden>\(other)</div>",
    ]

    @Test(arguments: layouts)
    func findsTheArticle(layout: String) throws {
        let page = try extract(Data(InventedPage.page(layout).utf8))
        #expect(page.title == InventedPage.headline)
        #expect(Document(html: page.html, base: nil).plainText == InventedPage.text(1...6))
    }

    @Test func keepsWhatTheAuthorPutIn() throws {
        let extras = """
            <pre><span class=comment>// tide</span></pre><figure><img data-src=crane.jpg><figcaption>Crane</figcaption></figure>
            <ul><li><a href=https://port.test/report>Report</a></ul><p>See the <a href=../map onclick=go()>map</a>.</p>
            """
        let page = try extract(Data(InventedPage.page("<div>\(Self.opening)\(extras)</div>").utf8))
        let document = Document(html: page.html, base: nil)
        #expect(document.plainText == InventedPage.text(1...5) + "\n\n// tide\n\nCrane\n\nReport\n\nSee the map.")
        #expect(document.links.map(\.address.text) == ["https://port.test/report", "https://harbour.example/map"])
        #expect(page.html.contains("https://harbour.example/news/crane.jpg") && !page.html.contains("onclick"))
    }

    @Test func readsAPageHoweverItWasSaved() throws {
        let page = { InventedPage.page("<div>\(Self.opening)<p>Привет</p></div>", head: $0) }
        let koi8 = { (text: String) in
            let parts = text.components(separatedBy: "Привет").map { Data($0.utf8) }
            return Data(parts.joined(separator: [0xF0, 0xD2, 0xC9, 0xD7, 0xC5, 0xD4]))
        }
        let windows = "\u{FEFF}" + page("").replacingOccurrences(of: "\n", with: "\r\n")
        let copies: [(data: Data, type: String?)] = [
            (Data(windows.utf8), nil),
            (Data(windows.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }), nil),
            (koi8(page("<meta charset=KOI8-R>")), "text/html"),
            (koi8(page("<meta http-equiv=Content-Type content='text/html; charset=koi8-r'>")), nil),
            (koi8(page("")), "text/html; charset=koi8-r"),
        ]
        let clean = try extract(Data(page("").utf8))
        for copy in copies {
            #expect(try extract(copy.data, type: copy.type) == clean)
        }
    }

    private static let teaser: String = "<article>\(InventedPage.paragraphs(1...3))</article>"
    private static let failures: [(page: String, error: ExtractionError)] = [
        (" \n", .empty),
        ("%PDF-1.7\n", .notAPage("a PDF")),
        ("<?xml version='1.0'?><rss><channel>\(opening)</channel></rss>", .notAPage("a feed")),
        (InventedPage.page(teaser + "<div class=paywall>Join us</div>"), .paywall),
        (InventedPage.page(teaser + "<p>Subscribe to continue reading.</p>"), .paywall),
        (
            InventedPage.page(
                teaser, head: "<script type=application/ld+json>{\"isAccessibleForFree\": false}</script>"), .paywall
        ),
        (
            InventedPage.page("<div id=app></div><noscript>Turn on scripts.</noscript><script src=a.js></script>"),
            .needsScripts
        ),
        (InventedPage.page("<div class=cookie-notice>\(teaser)</div>"), .noArticle),
        (InventedPage.page(String(repeating: "<p><a href=/a>\(InventedPage.headline)</a></p>", count: 40)), .noArticle),
        (InventedPage.page(String(repeating: "<div>", count: 1001) + opening), .pastLimit(.depth)),
    ]

    @Test(arguments: failures)
    func saysWhyThereIsNoArticle(page: String, error: ExtractionError) {
        #expect(throws: error) { try extract(Data(page.utf8)) }
    }

    private static let short: String = InventedPage.paragraphs(1...3)
    private static let wholeArticles: [String] = [
        "<nav><a href=/join>Subscribe to read it all</a></nav>\(teaser)",
        "\(teaser)<footer>Already a subscriber? Sign in.</footer>",
        "\(teaser)<div class=related><p>This article is for subscribers.</p></div>",
        "\(teaser)<div class=paywall hidden>Subscribe to continue reading.</div><div id=paywall></div>",
        "<article>\(InventedPage.paragraphs(1...2))<div class=ad>Scroll to continue reading</div>\(InventedPage.paragraphs(3...3))</article>",
        "<article>\(short.replacingOccurrences(of: "<p>", with: "<p class=paywall>"))</article>",
        "\(linkedData(#"{"isAccessibleForFree": "False"}"#))<article class=paywall>\(short)</article>",
        "\(linkedData(#"{"isAccessibleForFree": false, "wordCount": 70}"#))\(teaser)",
    ]

    @Test(arguments: wholeArticles)
    func doesNotTakeAShortArticleForATeaser(body: String) throws {
        let page = try extract(Data(InventedPage.page(body).utf8))
        #expect(Document(html: page.html, base: nil).plainText == InventedPage.text(1...3))
    }

    private static let lines: String = (1...4).map(InventedPage.sentences).joined(separator: "\\n")
    private static let linkedBodies: [String] = [
        #"{"@type": "NewsArticle", "articleBody": "\#(lines)"}"#,
        #"[{"@graph": [{"headline": 7}, {"articleBody": "\#(InventedPage.paragraphs(1...4))"}]}]"#,
        "//<![CDATA[\n{\"articleBody\": \"\(InventedPage.text(1...4))\",}\n//]]>",
    ]

    @Test(arguments: linkedBodies)
    func fallsBackOnTheBodyInLinkedData(json: String) throws {
        let page = try extract(Data(InventedPage.page("<div id=app></div>", head: Self.linkedData(json)).utf8))
        #expect(page.title == InventedPage.headline)
        #expect(Document(html: page.html, base: nil).plainText == InventedPage.text(1...4))
    }

    @Test func prefersTheMarkupToLinkedData() throws {
        let head = Self.linkedData(#"{"articleBody": "\#(Self.lines)"}"#)
        let page = try extract(Data(InventedPage.page(Self.teaser, head: head).utf8))
        #expect(Document(html: page.html, base: nil).plainText == InventedPage.text(1...3))
    }

    @Test func refusesAnOversizedPage() {
        #expect(throws: ExtractionError.pastLimit(.size)) { try extract(Data(count: HTMLLimit.mostBytes + 1)) }
    }

    private static func linkedData(_ json: String) -> String {
        "<script type=application/ld+json>\(json)</script>"
    }

    private func extract(_ data: Data, type: String? = nil) throws -> ExtractedPage {
        try Extractor.article(in: data, contentType: type, address: WebAddress("https://harbour.example/news/plan"))
    }
}
