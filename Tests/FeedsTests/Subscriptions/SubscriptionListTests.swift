import Feeds
import Foundation
import TestSupport
import Testing

struct SubscriptionListTests {
    @Test(arguments: ["a  b", "a\u{A0}b"])
    func anAddressWithOddSpacesDoesNotComeBackAsATitle(query: String) throws {
        let list = SubscriptionList(feeds: [ListedFeed(address: try web("https://quay.example/rss?\(query)"))])
        #expect(try SubscriptionList(data: Data(list.opml.utf8)).feeds == list.feeds)
    }

    @Test(arguments: ["https://", "feed://", "feed:https://", "itpc://", ""])
    func aPasswordThatWouldBeReadAsAPortAndAPathIsLeftOut(scheme: String) throws {
        let misread = scheme + "ann:42/sesame@club.example/feed"
        let list = try SubscriptionList(data: Data("https://a.example/\n\(misread)".utf8))
        #expect(list.feeds.map(\.address.text) == ["https://a.example/"] && list.skipped.count == 1)
        #expect(TypedAddress(misread) == nil)
    }

    @Test func opmlKeepsItsFolders() throws {
        let text = """
            <?xml version="1.0" encoding="UTF-8"?>
            <OPML><head><title>Mine</title></head><Body>
            <outline text="News"><outline title="Local"><outline text="Café" XMLURL=" https://a.example/?x&y "/></outline>
            </outline><outline text="Daily"><outline xmlUrl="https://a.example/?x&amp;y"></outline></outline>
            <outline text="B" xmlUrl="feed://b.example/" category="/Tech/Swift,Fun"/>
            <outline text="C" xmlUrl="file:///c.xml"/><outline text="D" type="rss"/>
            </Body></OPML>
            """
        for data in SavedForms.of(text) {
            let list = try SubscriptionList(data: data)
            #expect(
                rows(list) == ["https://a.example/?x&y Café News/Local,Daily", "http://b.example/ B Tech/Swift,Fun"])
            #expect(list.skipped.map(\.text) == ["file:///c.xml", "D"])
        }
    }

    @Test(arguments: [
        (#"text="Q & A""#, "Q & A"), (#"text="The "best" news""#, #"The "best" news"#), ("text=Bare", "Bare"),
        (#"text="Vec<T> a < b""#, "Vec<T> a < b"), ("text='Ann's'", "Ann's"),
        (#"text="A" description="See <a href="https://x.example/" rel="me">this</a>.""#, "A"),
    ])
    func illFormedOPMLLosesNothing(attributes: String, title: String) throws {
        let text = """
            <opml><body><outline text="F"><outline \(attributes) xmlUrl="https://a.example/">
            <outline text="B" xmlUrl="https://b.example/"/></outline></body></opml>
            """
        let list = try SubscriptionList(data: Data(text.utf8))
        #expect(rows(list) == ["https://a.example/ \(title) F", "https://b.example/ B F"])
    }

    @Test(arguments: [
        ("itpc://a.example/f", "http://a.example/f"), ("PCAST://a.example/f", "http://a.example/f"),
        ("podcast:https://a.example/f", "https://a.example/f"), ("a.example/f", "https://a.example/f"),
        ("a.example:8080/f", "https://a.example:8080/f"), ("notes.txt", nil), ("feeds/a.xml", nil), ("../a.xml", nil),
        ("ftp://a.example/f", nil), ("https://ann:12/sesame@a.example/f", nil), ("mailto:ann@a.example/", nil),
    ])
    func anAddressMayHaveAnOldSchemeOrNone(stated: String, expected: String?) throws {
        for text in [stated, #"<opml><body><outline xmlUrl="\#(stated)"/></body></opml>"#] {
            #expect(try SubscriptionList(data: Data(text.utf8)).feeds.first?.address.text == expected)
        }
    }

    @Test func aTagWithAnInvisibleMarkIsTheSameAfterAnExport() throws {
        let list = try SubscriptionList(data: Data("https://a.example/f \u{FEFF}news\u{200B}".utf8))
        #expect(list.feeds.map(\.folders) == [[["news"]]])
        #expect(try SubscriptionList(data: Data(list.opml.utf8)).feeds == list.feeds)
    }

    @Test func spellingsOfOneAddressAreOneFeed() throws {
        let text = "http://a.example/f one\nhttps://a.example/f two\nhttps://A.example:443/f#x"
        let feeds = try SubscriptionList(data: Data(text.utf8)).feeds
        #expect(feeds == [ListedFeed(address: try web("https://a.example/f"), folders: [["one"], ["two"]])])
    }

    @Test(arguments: [",", ";", "\t"])
    func youTubeChannelsFromTakeout(separator: String) throws {
        let id = "UC" + String(repeating: "a", count: 22)
        let table = [
            ["Meine Abos"], ["Kanal-ID", "Kanal-URL", "Kanaltitel"],
            [id, "http://y.example/channel/" + id, #""Boote, ""Käpt'n""""#, "ok"], ["x"], [],
        ]
        for data in SavedForms.of(table.map { $0.joined(separator: separator) }.joined(separator: "\n")) {
            let list = try SubscriptionList(data: data)
            #expect(list.feeds.map(\.address.text) == ["https://www.youtube.com/feeds/videos.xml?channel_id=" + id])
            #expect(list.feeds.map(\.title) == [#"Boote, "Käpt'n""#])
            #expect(list.skipped.map(\.text) == ["x"])
        }
    }

    @Test func newsboatLines() throws {
        let text = """
            # Mine
            https://a.example/#top news "long \\"reads\\"" "~Café Times" ! # not a tag

            \t"HTTPS://b.example/"\t~B
            "query:Unread:unread = \\"yes\\""
            exec:~/bin/feed
            filter:~/bin/tidy:https://c.example/
            feeds/c.xml
            https://a.example/#top daily news
            """
        for data in SavedForms.of(text) {
            let list = try SubscriptionList(data: data)
            #expect(
                rows(list) == [#"https://a.example/#top Café Times news,long "reads",daily"#, "HTTPS://b.example/ B "])
            #expect(list.skipped.count == 4)
        }
        let skipped = try SubscriptionList(data: Data(text.replacing("\n", with: "\r\n").utf8)).skipped
        #expect(skipped.map(\.line) == [5, 6, 7, 8])
        #expect(skipped.first?.reason == "it is a saved search, not a feed")
    }

    @Test(arguments: [
        "Plain", "\"/><outline xmlUrl=\"https://b.example/\"/>", "&amp; &#1; ]]> <!--", "a/b, 'c'", "\u{301}港 👩‍👩‍👧",
        "https://a.example/?a=1&amp;b",
    ])
    func exportImportsBackTheSame(name: String) throws {
        let first = try #require(WebAddress("https://a.example/?a=1&amp;b"))
        let second = try #require(WebAddress("https://c.example/é"))
        let list = SubscriptionList(feeds: [
            ListedFeed(address: first, title: name, site: second, folders: [[name], [name, "Inner"]]),
            ListedFeed(address: second),
        ])
        #expect(try SubscriptionList(data: Data(list.opml.utf8)) == list)
    }

    @Test func anyListImportsBackTheSame() throws {
        var random = SeededGenerator(seed: 1)
        let marks = ["a", "&", "&amp;", "&#10;", "<b>", "\"", "'", "]]>", "/", ",", "%", "é", "e\u{301}", "駅", "🎬"]
        func name() -> String { random.text(of: marks + ["x y"], count: 1...4) }

        for _ in 1...100 {
            let folders = (1...4).map { _ in (1...random.number(in: 1...3)).map { _ in name() } }
            let feeds = try (0...random.number(in: 0...8)).map { number in
                ListedFeed(
                    address: try #require(
                        WebAddress("https://a.example/\(number)?" + random.text(of: marks, count: 1...3))),
                    title: number.isMultiple(of: 3) ? nil : name(),
                    folders: number.isMultiple(of: 2) ? [random.pick(folders)] : [])
            }
            let opml = SubscriptionList(feeds: feeds).opml
            #expect(try Set(SubscriptionList(data: Data(opml.utf8)).feeds) == Set(feeds), "\(opml)")
        }
    }

    @Test func exportHasNoControlCharacters() throws {
        let feed = ListedFeed(address: try #require(WebAddress("https://a.example/")), title: "a\u{1B}[2J\nb\u{FFFF}")
        #expect(SubscriptionList(feeds: [feed]).opml.contains(#"title="a[2J b""#))
    }

    @Test(arguments: [("<rss/>", "a feed"), ("<html>", "a web page"), ("{\"a\": 1}", "JSON")])
    func otherFilesAreNamed(text: String, kind: String) {
        let expected = FeedError(
            message: "It is \(kind), not an OPML file or a newsboat urls file.", isWebPage: kind == "a web page")
        #expect(throws: expected) { try SubscriptionList(data: Data(text.utf8)) }
    }

    private func rows(_ list: SubscriptionList) -> [String] {
        list.feeds.map { feed in
            let folders = feed.folders.map { $0.joined(separator: "/") }.joined(separator: ",")
            return "\(feed.address) \(feed.title ?? "-") \(folders)"
        }
    }
}
