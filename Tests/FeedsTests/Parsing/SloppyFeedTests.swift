import Feeds
import Foundation
import Testing

struct SloppyFeedTests {
    @Test(arguments: [
        ("<title>a\u{6}b&#1;c\u{0}d\u{FFFF}</title>", "abcd"),
        ("<title>caf&eacute;&nbsp;&alpha; &#151; &#55357;&#56832;</title>", "café α — 😀"),
        ("<title>R&D & more &unknown; ]]></title>", "R&D & more &unknown; ]]>"),
        ("<x:y x:z='1' a='1' a='2' b=c d/><p:q:r/><名>x</名><title>A</title>", "A"),
        ("<title>if a<b and c>d</title>", "if a<b and c>d"),
        ("<title>A<link>https://a.example/</link>", "A"),
        ("<TITLE>A</Title>", "A"),
        ("<title>A</title></div></p>", "A"),
        ("<enclosure url='x'><link>https://a.example/<title>A</title>", "A"),
        ("<description>" + String(repeating: "<p>x<br>", count: 600) + "</description><title>A</title>", "A"),
        ("<description><a href=\"x>y</a></description><title>A</title>", "A"),
        ("<title><![CDATA[A</title>", "A"),
        ("<title>A <!-- B</title>", "A <!-- B"),
        ("<title>A</title></item><item><title>B</title><item><title>C</title>", "A|B|C"),
    ])
    func aFaultCostsNoItemAndNoText(content: String, titles: String) throws {
        let text = "<rss><channel><item>\(content)</item><item><title>Q &amp; A</title></item></channel></rss>"
        #expect(try ParsedFeed(text: text).items.compactMap(\.title).joined(separator: "|") == titles + "|Q & A")
    }

    @Test(arguments: [
        "\n\n  <?xml version='1.0'?>", "<br /><b>Warning</b>: a < b in line 3\n<?xml version='1.1'?>", "[notice] x",
        "<!-- <feed> -->", "<html><body>Oops</body></html>", "<!DOCTYPE rss SYSTEM 'rss-0.91.dtd'>",
    ])
    func junkAroundAFeedIsIgnored(junk: String) throws {
        #expect(try ParsedFeed(text: junk + "<rss><channel><title>A</title></channel></rss>" + junk).title == "A")
    }

    @Test(arguments: [
        "<rss><channel><item><title>A</title></item><item><title>B</title><description><![CDATA[Half a sto",
        #"{"title": "T", "items": [{"title": "A"}, {"title": "B", "content_text": "Half a sto"#,
    ])
    func truncationKeepsWhatCame(text: String) throws {
        let items = try ParsedFeed(text: text).items
        #expect(items.map(\.title) == ["A", "B"])
        #expect(items.last?.summary == "Half a sto")
    }

    @Test(arguments: ["<b>Warning</b>: line 3\n", "// A comment\n"])
    func junkAroundJSONIsIgnored(junk: String) throws {
        let feed = #"{"version": "https://jsonfeed.org/version/1", "title": "A"}"#
        #expect(try ParsedFeed(text: junk + feed + junk).title == "A")
    }

    @Test func sloppyJSONKeepsItsText() throws {
        let text = #"{"title": "a\#nb\'s \d \ud83d\ude00 \ud83d", "items": [{"id": 7, "title": "T"}]}"#
        let feed = try ParsedFeed(text: text)
        #expect(feed.title == "a b's \\d 😀 \u{FFFD}")
        #expect(feed.items.first?.guid == "7")
    }

    @Test func onlyEntitiesWithTheirOwnTextExpand() throws {
        let file = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
        try Data("private".utf8).write(to: file)
        defer { try? FileManager.default.removeItem(at: file) }
        let text = """
            <!DOCTYPE rss [<!ENTITY town "Quay"><!ENTITY name "&town; News"><!ENTITY file SYSTEM "\(file)">]>
            <rss><channel><title>&name; &file;</title></channel></rss>
            """
        #expect(try ParsedFeed(text: text).title == "Quay News &file;")
    }

    @Test func limitsRefuse() {
        let laughs = (1...9).map { "<!ENTITY e\($0) '\(String(repeating: "&e\($0 - 1);", count: 10))'>" }.joined()
        let cases: [(text: String, limit: String)] = [
            ("<!DOCTYPE rss [<!ENTITY e0 '\(String(repeating: "ha", count: 500))'>\(laughs)]><rss>&e9;", "1 MB"),
            ("<!DOCTYPE rss [<!ENTITY e '&e;'>]><rss>&e;</rss>", "16 levels"),
            ("<rss>" + String(repeating: "<a>", count: 300), "256 levels"),
            ("{\"items\":" + String(repeating: "[", count: 300), "256 levels"),
            ("<rss " + (0...300).map { "a\($0)='' " }.joined() + "/>", "256 attributes"),
            (String(repeating: " ", count: FeedParser.sizeLimit + 1), "32 MB"),
        ]
        for (text, limit) in cases {
            let message = #expect(throws: FeedError.self) { try ParsedFeed(text: text) }?.message ?? ""
            #expect(message.contains(limit))
        }
    }

    @Test(arguments: [
        (" \n", "It is empty, not a feed."),
        ("Not found", "It is plain text, not a feed."),
        ("<!DOCTYPE html><html><body><feed>Sign in", "It is a web page, not a feed."),
        ("<h1>Bad gateway</h1>", "It is a web page, not a feed."),
        ("<opml><body/></opml>", "It is an OPML list of subscriptions, not a feed."),
        ("<Error>Denied</Error>", "It is an XML document that begins with <error>, not a feed."),
        ("{\"error\": 1}", "It is JSON, but not a JSON Feed."),
        ("%PDF-1.7", "It is a PDF document, not a feed."),
    ])
    func whatIsNotAFeedIsNamed(text: String, message: String) {
        let expected = FeedError(message: message, isWebPage: message.contains("web page"))
        #expect(throws: expected) { try ParsedFeed(text: text) }
    }

    /// Whatever lies inside an item, libxml2 is given something that it can read to the end.
    @Test func anyMixOfMarkupIsMended() throws {
        let pieces = [
            "<", ">", "/>", "</", "<a", "<b:c", "</a>", ":", " x=", " xmlns:b=", " xmlns=", " xml:space=", "\"", "'",
            "&", "&#", "0;", "&lt;", "]]", "<![CDATA[", "-->", "<!--", "<?", "?>", " ", "é", "\u{1}", "-", "<title>",
        ]
        var seed: UInt64 = 1
        for _ in 0..<2000 {
            let noise = (0..<14).map { _ in
                seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
                return pieces[Int(seed >> 33) % pieces.count]
            }
            let text = "<rss><item><title>A</title>\(noise.joined())</item></rss>"
            #expect((try? ParsedFeed(text: text))?.items.first?.title == "A", "\(text)")
        }
    }
}
