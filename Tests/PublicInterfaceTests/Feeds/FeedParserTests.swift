import Feeds
import Foundation
import Testing

struct FeedParserTests {
    private static let document: Data = Data(
        """
        <rss version="2.0"><channel>
        <title>Quay News</title><link>https://quay.example/</link><description>From the harbour</description>
        <item>
            <guid isPermaLink="false">fares-1</guid><title>Ferry fares rise</title><link>/fares</link>
            <pubDate>Fri, 01 Mar 2024 08:00:00 GMT</pubDate><author>Ann Reed</author>
            <description>&lt;p>Four crowns.&lt;/p></description>
            <enclosure url="/ferry.png" type="image/png"/><enclosure url="/fares.mp3" type="audio/mpeg"/>
        </item>
        </channel></rss>
        """.utf8)

    private let feed: ParsedFeed

    init() throws {
        feed = try FeedParser.parse(
            Self.document, contentType: "application/rss+xml", address: WebAddress("https://quay.example/rss"))
    }

    @Test func aFeedIsRead() throws {
        #expect(feed.title == "Quay News" && feed.summary == "From the harbour")
        #expect(feed.link == WebAddress("https://quay.example/"))
        #expect(feed.items.count == 1 && !feed.isCutShort)
        #expect(try FeedParser.parse(Self.document.dropLast(30)).isCutShort)
    }

    @Test func anItemIsRead() throws {
        let item: ParsedItem = try #require(feed.items.first)
        #expect(item.guid == "fares-1" && item.title == "Ferry fares rise" && item.author == "Ann Reed")
        #expect(item.date == Date(timeIntervalSince1970: 1_709_280_000))
        #expect(item.summary == "Four crowns." && item.body == "<p>Four crowns.</p>")
        let paths = [item.link, item.base, item.picture, item.enclosure].map { $0?.path }
        #expect(paths == ["/fares", "/fares", "/ferry.png", "/fares.mp3"])
    }

    @Test func aFeedAndItsItemsCanBeChanged() throws {
        var item = try #require(feed.items.first)
        (item.guid, item.title, item.date, item.author, item.summary, item.body) = (nil, nil, nil, nil, nil, nil)
        (item.link, item.base, item.picture, item.enclosure) = (nil, nil, nil, nil)
        #expect(isDistinctValue(item, from: feed.items[0]))

        var copy = feed
        (copy.title, copy.link, copy.summary, copy.items, copy.isCutShort) = (nil, nil, nil, [item], true)
        #expect(isDistinctValue(copy, from: feed))
    }

    @Test func aPageIsRefusedWithATypedError() {
        do {
            _ = try FeedParser.parse(Data("<html><body>Quay</body></html>".utf8))
            Issue.record("The page was taken for a feed.")
        } catch {
            #expect(error.isWebPage && error.message == "It is a web page, not a feed.")
            var other: FeedError = error
            (other.message, other.isWebPage) = ("Try again.", false)
            #expect(isDistinctValue(error, from: other))
        }
    }

    @Test func theSizeLimitIsKnown() {
        #expect(FeedParser.sizeLimit == 32 << 20)
    }
}
