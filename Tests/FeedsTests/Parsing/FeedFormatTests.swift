import Feeds
import Foundation
import TestSupport
import Testing

struct FeedFormatTests {
    private static let formats: [String] = [
        """
        <rss version="2.0"><channel><image><title>Logo</title></image><title>Quay News</title>
        <atom:link rel="self" href="https://quay.example/feed"/><link>https://quay.example/</link>
        <description>From the quay</description><item><title>Tide turns</title><guid>t1</guid>
        <link>https://quay.example/tide</link><pubDate>Sat, 31 Jan 2026 09:00:00 +0100</pubDate>
        <author>ann@quay.example (Ann)</author><description>At noon.</description>
        <content:encoded><![CDATA[<p>It turned.</p>]]></content:encoded></item></channel></rss>
        """,
        """
        <r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/"
        xmlns:d="http://purl.org/dc/elements/1.1/" xmlns:c="http://purl.org/rss/1.0/modules/content/"><channel>
        <title>Quay News</title><link>https://quay.example/</link><description>From the quay</description></channel>
        <item rdf:about="t1"><title>Tide turns</title><link>https://quay.example/tide</link><d:creator>Ann</d:creator>
        <d:date>2026-01-31T08:00:00Z</d:date><description>At noon.</description>
        <c:encoded>&lt;p>It turned.&lt;/p></c:encoded></item></r:RDF>
        """,
        """
        <a:feed xmlns:a="http://www.w3.org/2005/Atom"><a:title>Quay News</a:title><a:subtitle>From the quay</a:subtitle>
        <a:link href="https://quay.example/"/><a:author><a:name>Ann</a:name></a:author><a:entry><a:id>t1</a:id>
        <a:title>Tide turns</a:title><a:link rel="replies" href="/talk"/><a:link type="application/pdf" href="/pdf"/>
        <a:link href="/tide"/><a:updated>2026-02-02T00:00:00Z</a:updated><a:summary>At noon.</a:summary>
        <a:published>2026-01-31T03:00:00-05:00</a:published><a:content type="xhtml">
        <x:p xmlns:x="http://www.w3.org/1999/xhtml">It turned.</x:p></a:content></a:entry></a:feed>
        """,
        """
        <feed version="0.3" xmlns="http://purl.org/atom/ns#"><title>Quay News</title><tagline>From the quay</tagline>
        <link rel="alternate" href="https://quay.example/"/><entry><id>t1</id><title>Tide turns</title>
        <link href="https://quay.example/tide"/><issued>2026-01-31T08:00Z</issued><author><name>Ann</name></author>
        <summary>At noon.</summary><content type="text/html" mode="base64">PHA+SXQgdHVybmVkLjwvcD4=</content>
        </entry></feed>
        """,
        """
        {"version": "https://jsonfeed.org/version/1.1", "title": "Quay News", "description": "From the quay",
        "home_page_url": "https://quay.example/", "authors": [{"name": "Ann"}], "items": [7, {"id": "t1",
        "title": "Tide turns", "url": "/tide", "date_published": "2026-01-31T08:00:00Z", "summary": "At noon.",
        "image": false, "content_html": "<p>It turned.</p>"},]}
        """,
    ]

    @Test(arguments: formats)
    func everyFormatSaysTheSame(text: String) throws {
        let link = WebAddress("https://quay.example/tide")
        let item = ParsedItem(
            guid: "t1", title: "Tide turns", statedLink: link?.text, link: link,
            date: Date(feedDate: "2026-01-31T08:00:00Z"), author: "Ann", summary: "At noon.",
            body: "<p>It turned.</p>", bodySource: .content, base: link)
        let site = WebAddress("https://quay.example/")
        let expected = ParsedFeed(title: "Quay News", link: site, summary: "From the quay", items: [item])
        for data in SavedForms.of(text) {
            #expect(try FeedParser.parse(data, contentType: "text/html", address: nil) == expected)
        }
    }

    @Test(arguments: formats)
    func aFeedCutAnywhereGivesNoHalfValue(text: String) throws {
        let whole = try ParsedFeed(text: text).items.first
        for length in 200..<text.count {
            guard let item = try ParsedFeed(text: String(text.prefix(length))).items.first else { continue }
            #expect(item.guid == nil || item.guid == whole?.guid)
            #expect(item.statedLink.map { $0.hasSuffix("/tide") || $0.hasSuffix("/pdf") } ?? true)
        }
    }

    @Test(arguments: [
        ("<title>a &lt; b, Vec&lt;T&gt;</title>", "a < b, Vec<T>"),
        ("<title>a < b, Vec<T> & Map<K, V></title>", "a < b, Vec<T> & Map<K, V>"),
        ("<title>The &lt;p&gt; element</title>", "The <p> element"),
        ("<title>&lt;em&gt;Big&lt;/em&gt; news</title>", "Big news"),
        ("<title><![CDATA[It&#8217;s &amp;lt;]]></title>", "It’s &lt;"),
        ("<title><![CDATA[<ruby>台風<rp>(<rt>たいふう<rp>)</ruby>が来る]]></title>", "台風が来る"),
        ("<title><![CDATA[Use <math><mfrac><mn>3</mn><mn>4</mn></mfrac></math> cup]]></title>", "Use 3/4 cup"),
        ("<media:title>Other</media:title><title>\n Two\n lines </title>", "Two lines"),
        ("<title>港 👩‍👩‍👧 e\u{301} ميناء</title>", "港 👩‍👩‍👧 e\u{301} ميناء"),
    ])
    func rssTitles(content: String, title: String) throws {
        #expect(try ParsedItem.rss(content)?.title == title)
    }

    @Test(arguments: [
        ("<title>&lt;b&gt;x&lt;/b&gt; &amp;amp;</title>", "<b>x</b> &amp;"),
        ("<title type='html'>&lt;b&gt;x&lt;/b&gt; Vec&amp;lt;T&amp;gt; &amp;amp;amp;</title>", "x Vec<T> &amp;"),
        ("<title type='html'>Block &lt;libfoo-2 from the tree</title>", "Block <libfoo-2 from the tree"),
        ("<title type='html'>&lt;i>Vec&lt;T>&lt;/i> if a&lt;b, &lt;b>so&lt;/b></title>", "Vec<T> if a<b, so"),
        ("<title type='html'>&lt;x-tag>One&lt;/x-tag> &lt;em>open</title>", "One open"),
        ("<title type='xhtml'><div>a &lt; <b>b</b> &amp;amp;</div></title>", "a < b &amp;"),
    ])
    func atomTypeDecides(content: String, title: String) throws {
        #expect(try ParsedItem.atom(content)?.title == title)
    }

    @Test func relativeLinksResolveInOrder() throws {
        let feed = "https://feed.example/a/rss"
        let plain = try ParsedItem.rss("<link>b/c</link><description><img src='p.png'/></description>", address: feed)
        #expect(plain?.link?.text == "https://feed.example/a/b/c")
        #expect(plain?.picture?.text == "https://feed.example/a/b/p.png")
        let based = try ParsedFeed(
            text: """
                <feed xml:base="/x/"><entry xml:base="y/"><link href="z"/><content xml:base="w/">Hi</content></entry></feed>
                """, address: feed)
        #expect(based.items.first?.link?.text == "https://feed.example/x/y/z")
        #expect(based.items.first?.base?.text == "https://feed.example/x/y/w/")
        #expect(try ParsedItem.rss("<description>Hi</description>", address: feed)?.base?.text == feed)
    }

    @Test(arguments: [
        ("<guid>https://a.example/1</guid>", "https://a.example/1"),
        ("<guid isPermaLink='false'>https://a.example/1</guid>", nil),
        ("<link>https://a.example/?a=1&copy=2&amp;amp;b</link>", "https://a.example/?a=1&copy=2&b"),
        ("<link>javascript:alert(1)</link>", nil),
        ("<link>file:///etc/hostname</link>", nil),
    ])
    func links(content: String, link: String?) throws {
        #expect(try ParsedItem.rss("<title>T</title>" + content, address: "https://a.example/")?.link?.text == link)
    }

    @Test(arguments: [
        ("<enclosure url='a.mp3' type='audio/mpeg'/><itunes:image href='b'/>", "/b", "/a.mp3"),
        ("<enclosure url='a.JPG'/>", "/a.JPG", nil),
        (
            "<media:group><media:content url='s' width='90'/><media:content url='l' width='900'/></media:group>", "/l",
            nil
        ),
        ("<media:content url='v' medium='video'><media:thumbnail url='t'/></media:content>", "/t", "/v"),
        ("<description><![CDATA[<img src=dot width=1><IMG SRC='real'>]]></description>", "/real", nil),
    ])
    func picturesAndEnclosures(content: String, picture: String, enclosure: String?) throws {
        let item = try ParsedItem.rss(content, address: "https://a.example/")
        #expect([item?.picture?.path, item?.enclosure?.path] == [picture, enclosure])
    }

    @Test func summariesAreShortAndPlain() throws {
        #expect(try ParsedItem.rss("<description><div>One</div><div>two</div></description>")?.summary == "One two")
        for word in ["caf&eacute; ", "港", "&#x6E2F;"] {
            let body = "<description><![CDATA[\(String(repeating: word, count: 900))]]></description>"
            let summary = try ParsedItem.rss(body)?.summary ?? ""
            #expect((360...400).contains(summary.count) && summary.hasSuffix("…") && !summary.contains("&"))
        }
    }

    @Test(arguments: [
        ("a" + String(repeating: "\u{301}", count: 400), "a" + String(repeating: "\u{301}", count: 399)),
        ("ab" + String(repeating: "\u{301}", count: 400), "a"),
        (String(repeating: "👩\u{200D}", count: 300), String(repeating: "👩\u{200D}", count: 200)),
        (String(repeating: "\u{1100}", count: 401), String(repeating: "\u{1100}", count: 400)),
        ("x" + String(repeating: "🇬🇧", count: 200), "x" + String(repeating: "🇬🇧", count: 199)),
    ])
    func aSummaryMayEndInsideACharacter(text: String, kept: String) throws {
        #expect(try ParsedItem.rss("<description>\(text)</description>")?.summary == kept + "…")
    }

    @Test(arguments: 1...40 as ClosedRange<UInt64>)
    func anyRunOfJoinedScalarsGivesAShortSummary(seed: UInt64) throws {
        var random = SeededGenerator(seed: seed)
        let joiners = ["\u{301}", "\u{200D}", "👩", "🇬", "\u{1100}", "\u{600}", "\u{94D}क", "\u{FE0F}", " ", "a"]
        let runs = (1...4).map { _ in String(repeating: random.pick(joiners), count: random.number(in: 1...420)) }
        let text = "e" + runs.joined()
        let summary = try #require(try ParsedItem.rss("<description>\(text)</description>")?.summary)
        #expect(summary.unicodeScalars.count <= 401 && summary.unicodeScalars.first == "e")
    }

    @Test(arguments: [
        ("use Vec<T> when a<b holds", "use Vec<T> when a<b holds"),
        ("Option<S> &amp; Box<U>, or <ann@a.example>", "Option<S> & Box<U>, or <ann@a.example>"),
        ("if a<b and n=1 then c>d", "if a<b and n=1 then c>d"),
        ("One<p>two", "One two"),
        ("Cut <a href=\"https://a.exa", "Cut"),
        ("<!-- note -->Text", "Text"),
        ("<ruby>漢<rt>かん</rt></ruby><ruby>字<rt>じ</rt></ruby>の本", "漢字の本"),
        ("<p>Use <math><mfrac><mn>3</mn><mn>4</mn></mfrac></math> cup.</p>", "Use 3/4 cup."),
        ("<p>Some 10<sup>6</sup> stars</p>", "Some 10^6 stars"),
        ("2<sup>n</sup> ways", "2^n ways"), ("10<sup>−3</sup> m", "10^−3 m"), ("10<sup class='x'>6</sup>", "10^6"),
        ("101<sub>2</sub>", "101_2"),
        ("<p>If $a<b$ holds then the bound is tight.</p>", "If $a<b$ holds then the bound is tight."),
        ("<p><abbr id=n title='a<b'>So</abbr> <script type=math/tex>a<b</script></p>", "So a<b"),
        ("Big <b>news today and <i>more", "Big news today and more"), ("use List<b> here", "use List<b> here"),
    ])
    func aDescriptionKeepsItsMeaning(text: String, words: String) throws {
        let item = try #require(try ParsedItem.rss("<description><![CDATA[\(text)]]></description>"))
        #expect(item.summary == words)
        #expect(Document(html: item.body ?? "", base: nil).plainText.collapsingSpaces == words)
    }

    @Test(arguments: [
        ("<title>T</title><description>Blurb</description>", BodySource.summary),
        ("<title>T</title><description>Blurb</description><content:encoded>Blurb</content:encoded>", .summary),
        ("<title>T</title><description>Blurb</description><content:encoded>All</content:encoded>", .content),
        ("<title>T</title><media:group><media:description>A video</media:description></media:group>", .video),
        ("<title>Plan</title><content:encoded>Plan</content:encoded>", .summary),
        ("<description>A post with no title</description>", .content),
        ("<enclosure url='https://a.example/heron.jpg'/>", .content),
    ])
    func aBodySaysWhereItCameFrom(content: String, source: BodySource) throws {
        #expect(try ParsedItem.rss(content)?.bodySource == source)
    }

    @Test(arguments: ["\"1.1\"", "\"1\"", "1.1"])
    func aJSONFeedMayNumberItsVersion(version: String) throws {
        let feed = try ParsedFeed(text: #"{"version": \#(version), "title": "T", "items": [{"title": "Tide"}]}"#)
        #expect(feed.items.map(\.title) == ["Tide"])
    }

    @Test(arguments: [("90", Duration.minutes(90)), ("0", nil), ("-5", nil), ("soon", nil), ("99999999999999999", nil)])
    func timeToLive(minutes: String, expected: Duration?) throws {
        #expect(try ParsedFeed(text: "<rss><channel><ttl>\(minutes)</ttl></channel></rss>").timeToLive == expected)
    }

    @Test func whatIsCopiedForEachItemIsShort() throws {
        let long = String(repeating: "a/", count: 7_000)
        let documents = [
            "<feed><title>\(long)</title><author>\(long)</author><entry><title>T</title></entry></feed>",
            #"{"title": "\#(long)", "author": "\#(long)", "items": [{"title": "T"}]}"#,
        ]
        for text in documents {
            let feed = try ParsedFeed(text: text, address: "https://a.example/f/rss?" + long)
            #expect(feed.title?.count == 200 && feed.items.first?.author?.count == 200)
            #expect(feed.items.first?.base?.text == "https://a.example/f/")
        }
        let item = try ParsedItem.rss("<link>https://a.example/\(long)</link><description><img src='x'/></description>")
        #expect(item?.picture?.text == "https://a.example/x")
    }

    @Test func plainBodiesStayText() throws {
        #expect(try ParsedItem.atom("<content>a &lt;b\nc\n\nd</content>")?.body == "<p>a &lt;b<br>c</p><p>d</p>")
    }

    @Test func repeatedIdsAndMissingDatesAreKeptAsStated() throws {
        let item = "<item><guid>same</guid><title>T</title></item>"
        let feed = try ParsedFeed(
            text: "<rss><channel><pubDate>1 Jan 2026</pubDate>\(item)\(item)<item/></channel></rss>")
        #expect(feed.items.map(\.date) == [nil, nil])
    }
}
