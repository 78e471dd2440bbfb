import Feeds
import Foundation
import Reactive
import TestSupport
import Testing

@MainActor
struct KnownSiteTests {
    private nonisolated static let videos: String = "https://www.youtube.com/feeds/videos.xml?"
    private static let feed: StubTransport.Reply = .response("<rss><channel><title>Quay</title></channel></rss>")

    private let transport: StubTransport = StubTransport { _ in .silence }

    private nonisolated static let plainAddresses: [(String, String)] = [
        ("https://www.youtube.com/channel/UCquay", videos + "channel_id=UCquay"),
        ("m.youtube.com/channel/UCquay/videos?si=x", videos + "channel_id=UCquay"),
        ("youtube.com/channel/UCquay/shorts", videos + "playlist_id=UUSHquay"),
        ("youtube.com/channel/UCquay/streams", videos + "playlist_id=UULVquay"),
        ("youtube.com/playlist?list=PLa%26b", videos + "playlist_id=PLa%26b"),
        ("https://youtu.be/abc?list=PLquay", videos + "playlist_id=PLquay"),
        ("youtube.com/watch?v=abc&list=PLquay&index=2", videos + "playlist_id=PLquay"),
        ("youtube.com/user/quay/", videos + "user=quay"),
        (videos + "channel_id=UCquay", videos + "channel_id=UCquay"),
        (" <@ann@social.example>\r\n", "https://social.example/@ann.rss"),
        ("social.example/@ann/", "https://social.example/@ann.rss"),
        ("social.example/@ann/1134", "https://social.example/@ann.rss"),
        ("social.example/@ann/tagged/boats", "https://social.example/@ann/tagged/boats.rss"),
        ("social.example/@ann.rss", "https://social.example/@ann.rss"),
        ("https://other.example/@ann@social.example", "https://social.example/@ann.rss"),
        ("bsky.app/profile/ann.example/post/3k", "https://bsky.app/profile/ann.example/rss"),
        ("bsky.app/profile/did:plc:ann", "https://bsky.app/profile/did:plc:ann/rss"),
        ("@ann.bsky.social", "https://bsky.app/profile/ann.bsky.social/rss"),
        ("ann.bsky.social", "https://bsky.app/profile/ann.bsky.social/rss"),
        ("github.com/ann", "https://github.com/ann.atom"),
        ("https://www.github.com/ann/tides.git", "https://github.com/ann/tides/releases.atom"),
        ("github.com/ann/tides/releases/tag/v1", "https://github.com/ann/tides/releases.atom"),
        ("github.com/ann/tides/tags", "https://github.com/ann/tides/tags.atom"),
        ("github.com/ann/tides/commits/main/", "https://github.com/ann/tides/commits/main.atom"),
        ("github.com/ann/tides/discussions", "https://github.com/ann/tides/discussions.atom"),
        ("github.com/ann/tides/tags.atom", "https://github.com/ann/tides/tags.atom"),
        ("github.com/ann/tides/raw/main/a.xml", "https://github.com/ann/tides/raw/main/a.xml"),
        ("medium.com/@ann/a-post-12ab?source=x", "https://medium.com/feed/@ann"),
        ("medium.com/tag/boats", "https://medium.com/feed/tag/boats"),
        ("medium.com/quay-press", "https://medium.com/feed/quay-press"),
        ("ann.medium.com/a-post", "https://ann.medium.com/feed"),
        ("medium.com/feed/@ann", "https://medium.com/feed/@ann"),
    ]

    @Test(arguments: plainAddresses)
    func anAddressLeadsToItsFeed(typed: String, feed: String) {
        #expect(find(typed, on: [feed: Self.feed]).values.map(\.feed.address.text) == [feed])
    }

    @Test(
        arguments: ["@quay", "youtube.com/@quay", "https://m.youtube.com/%40quay?si=x"],
        [
            #"<link rel="alternate" type="application/rss+xml" href="\#(videos)channel_id=UCquay">"#,
            #"<link rel="canonical" href="https://www.youtube.com/channel/UCquay">"#,
        ])
    func aHandlesPageNamesItsChannel(typed: String, link: String) {
        let feed = Self.videos + "channel_id=UCquay"
        let page = StubTransport.Reply.response("<html><head></head><body>\(link)</body></html>")
        let found = find(typed, on: ["https://www.youtube.com/@quay?ucbcb=1": page, feed: Self.feed]).values
        #expect(found.map(\.feed.address.text) == [feed] && found.first?.choices == [])
    }

    @Test func anAccountMayLiveOnAnotherHost() {
        let links = #"[{"rel": "http://webfinger.net/rel/profile-page", "href": "https://m.quay.example/@ann"}]"#
        let site: [String: StubTransport.Reply] = [
            "https://quay.example/.well-known/webfinger?resource=acct%3Aann%40quay.example":
                .response(#"{"links": \#(links)}"#),
            "https://m.quay.example/@ann.rss": Self.feed,
        ]
        #expect(find("@ann@quay.example", on: site).values.first?.feed.address.host == "m.quay.example")
        #expect(transport.requests.map(\.reach) == [.anywhere, .publicOnly])
    }

    @Test func aProfileThatIsNotMastodonsIsSearchedAsAnyPage() {
        let site = ["https://quay.example/@ann": Self.page(["/ann.xml"]), "https://quay.example/ann.xml": Self.feed]
        #expect(find("quay.example/@ann", on: site).values.map(\.feed.address.path) == ["/ann.xml"])
    }

    @Test func blueskyIsFollowedByTheAccountsLastingID() throws {
        struct Redirecting: HTTPTransport {
            let base: StubTransport
            let target: WebAddress

            func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
                base.publisher(for: HTTPRequest(target))
            }
        }
        transport.reply = { _ in Self.feed }
        let target = try web("https://bsky.app/profile/did:plc:ann/rss")
        let finder = FeedFinder(transport: Redirecting(base: transport, target: target), worker: InlineWorker())
        #expect(finder.find("bsky.app/profile/ann.example").outcome.values.map(\.feed.address) == [target])
    }

    @Test func aPostOnBlueskyIsPlainText() throws {
        let item = "<item><guid>at://did:plc:ann/1</guid><description>Use &lt;b&gt;this&lt;/b&gt;</description></item>"
        let feed = try FeedParser.parse(Data("<rss><channel>\(item)</channel></rss>".utf8))
        #expect(feed.items.map(\.summary) == ["Use <b>this</b>"])
    }

    @Test(arguments: ["podcasts.apple.com/gb/podcast/slack-water/id42?i=7", "https://itunes.apple.com/podcast/id42"])
    func appleTellsWhereAPodcastsFeedIs(typed: String) {
        let listing = "\n\n\n" + #"{"resultCount": 1, "results": [{"feedUrl": "http://quay.example/rss"}]}"#
        let site = ["https://itunes.apple.com/lookup?id=42": .response(listing), "http://quay.example/rss": Self.feed]
        #expect(find(typed, on: site).values.map(\.feed.address.text) == ["http://quay.example/rss"])
        #expect(transport.requests.last?.reach == .publicOnly)
    }

    @Test(arguments: [
        ("podcasts.apple.com/us/podcast/id1", "no such podcast"), ("podcasts.apple.com/podcast/id2", "gives no feed"),
        ("podcasts.apple.com/podcast/id3", "could not be read"), ("youtube.com/watch?v=a&list=RDa", "one video"),
        ("youtube.com/c/quay", "names no channel"), ("youtube.com/channel/UCquay", "a fault of YouTube's"),
        ("@ann@social.example", "switched feeds off"), ("bsky.app/profile/ann.example", "no such account"),
        ("old.reddit.com/r/boats", "Reddit ended its feeds"), ("@ann@", "not a web address"),
        ("@a/b@social.example", "not a web address"), ("@", "not a web address"),
    ])
    func saysWhyThereIsNoFeed(typed: String, words: String) {
        let site: [String: StubTransport.Reply] = [
            "https://itunes.apple.com/lookup?id=1": .response(#"{"results": []}"#),
            "https://itunes.apple.com/lookup?id=2": .response(#"{"results": [{"collectionId": 2}]}"#),
            "https://itunes.apple.com/lookup?id=3": Self.page([]),
            "https://www.youtube.com/c/quay?ucbcb=1": Self.page([]),
        ]
        #expect(find(typed, on: site).failure?.message?.contains(words) == true)
        #expect(transport.requests.count <= 2)
    }

    @Test func aRepositoryOffersItsThreeFeeds() {
        let found = find("github.com/ann/tides", on: ["https://github.com/ann/tides/releases.atom": Self.feed]).values
        #expect(found.first?.choices.map(\.title) == ["Releases", "Tags", "Commits"])
    }

    @Test func aPageOffersTheFeedsThatItDeclaresButThoseThatFailed() throws {
        let page = Self.page(["/gone", "/news", "/sport", "/news"], body: #"<a href="/other.rss">RSS</a>"#)
        let site = ["https://quay.example": page, "https://quay.example/news": Self.feed]
        let choices = try #require(find("quay.example", on: site).values.first).choices
        #expect(choices.map(\.address.path) == ["/news", "/sport"] && choices.last?.title == "About /sport")

        _ = FeedFinder(transport: transport, worker: InlineWorker()).find(try #require(choices.last)).outcome
        #expect(transport.requests.last?.address.path == "/sport" && transport.requests.last?.reach == .publicOnly)
    }

    @Test func aPageThatListsItsFeedsOffersThemByTheirLabels() {
        let page = Self.page([], body: #"<a href="/news.rss">News</a> <a href="/sport.rss">Sport</a>"#)
        let site = ["https://quay.example": page, "https://quay.example/news.rss": Self.feed]
        #expect(find("quay.example", on: site).values.first?.choices.map(\.title) == ["News", "Sport"])
    }

    private func find(_ typed: String, on site: [String: StubTransport.Reply]) -> Emissions<FoundFeed, ServiceError> {
        transport.reply = { site[$0.address.text] ?? .response("", status: 404) }
        return FeedFinder(transport: transport, worker: InlineWorker()).find(typed).outcome
    }

    private static func page(_ feeds: [String], body: String = "Welcome") -> StubTransport.Reply {
        let links = feeds.map {
            #"<link rel="alternate" type="application/rss+xml" title="About \#($0)" href="\#($0)">"#
        }
        return .response("<!DOCTYPE html><html><head>\(links.joined())</head><body>\(body)</body></html>")
    }
}
