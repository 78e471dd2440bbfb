import Feeds
import Reactive
import TestSupport
import Testing

@MainActor
struct FeedFinderTests {
    private static let feed: StubTransport.Reply = .response(
        #"<rss version="2.0"><channel><title>Quay News</title><link>https://quay.example/</link></channel></rss>"#)
    private static let refusal: StubTransport.Reply = .failure(HTTPError(.unreachable, message: "No connection."))

    private let transport: StubTransport = StubTransport { _ in .response("", status: 404) }

    private var asked: [String] { transport.requests.map(\.address.text) }

    @Test(arguments: [
        "https://quay.example/rss", "quay.example/rss", " <quay.example/rss>\r\n", "//quay.example/rss",
        "feed://quay.example/rss", "FEED:https://quay.example/rss",
    ])
    func takesAFeedHoweverItIsTyped(typed: String) {
        let found = find(typed, on: ["https://quay.example/rss": Self.feed]).values
        #expect(found.map(\.address.text) == ["https://quay.example/rss"])
        #expect(found.map(\.title) == ["Quay News"])
        #expect(asked.count == 1)
    }

    @Test(arguments: [
        ("localhost:8080/rss", true), ("127.0.0.1/rss", true), ("[::1]:81/rss", true), ("192.168.1.9/rss", true),
        ("attic.local/rss", true), ("attic/rss", true), ("feed://quay.example/rss", true),
        ("quay.example/rss", false), ("172.32.0.1/rss", false), ("https://localhost/rss", false),
    ])
    func fallsBackToHTTPOnlyWhereThatIsLikely(typed: String, fallsBack: Bool) {
        transport.reply = { $0.address.text.hasPrefix("https:") ? Self.refusal : Self.feed }
        let outcome = FeedFinder(transport: transport, worker: InlineWorker()).find(typed).outcome
        #expect(outcome.values.count == (fallsBack ? 1 : 0))
    }

    @Test(arguments: [
        "", "two words", "ftp://quay.example", "file:///tmp/a", "./feed.xml", "ann@quay.example", "http://",
    ])
    func refusesWhatIsNoAddress(typed: String) {
        #expect(find(typed, on: [:]).failure?.message?.hasPrefix("That is not a web address.") == true)
        #expect(asked == [])
    }

    @Test func takesTheFirstNamedFeedThatWorks() {
        let site = [
            "https://quay.example": Self.page(naming: "/gone", "/news", "/other"),
            "https://quay.example/news": Self.feed,
            "https://quay.example/other": Self.feed, "https://quay.example/feed": Self.feed,
        ]
        #expect(find("quay.example", on: site).values.map(\.address.path) == ["/news"])
    }

    @Test(arguments: [("Comments Feed", "/c"), ("Kommentar-Feed", "/comments/feed/"), ("", "/?feed=comments-rss2")])
    func takesPostsBeforeComments(title: String, path: String) {
        let link = #"<link rel="alternate" type="application/rss+xml""#
        let page = #"<html><head>\#(link) title="\#(title)" href="\#(path)">\#(link) href="/posts"></head></html>"#
        let site = [
            "https://quay.example": .response(page), "https://quay.example" + path: Self.feed,
            "https://quay.example/posts": Self.feed,
        ]
        #expect(find("quay.example", on: site).values.map(\.address.path) == ["/posts"])
    }

    @Test(arguments: [("/posts", true), ("/home", true), ("/loop", false), ("http://localhost/rss", false)])
    func followsAMetaRefresh(target: String, leadsToFeed: Bool) {
        let forward = {
            StubTransport.Reply.response(#"<html><meta http-equiv="refresh" content="0; url=\#($0 as String)">"#)
        }
        let site = [
            "https://quay.example": forward(target), "https://quay.example/home": Self.page(naming: "/posts"),
            "https://quay.example/loop": forward("/loop2"), "https://quay.example/loop2": forward("/loop"),
            "https://quay.example/posts": Self.feed, "http://localhost/rss": Self.feed,
        ]
        #expect(find("quay.example", on: site).values.map(\.address.path) == (leadsToFeed ? ["/posts"] : []))
        #expect(transport.requests.dropFirst().allSatisfy { $0.reach == .publicOnly })
    }

    @Test(arguments: ["/blog/feed", "/blog/index.xml", "/atom.xml"])
    func triesTheUsualPaths(path: String) {
        let site = [
            "https://quay.example/blog/index.html": Self.page(), "https://quay.example/rss": Self.page(),
            "https://quay.example" + path: Self.feed,
        ]
        #expect(find("quay.example/blog/index.html", on: site).values.map(\.address.path) == [path])
    }

    @Test func aPublicPageCannotNameALocalFeed() {
        let site = [
            "https://quay.example": Self.page(naming: "http://localhost/rss"), "http://localhost/rss": Self.feed,
        ]
        #expect(find("quay.example", on: site).values == [])
        #expect(!asked.contains("http://localhost/rss"))
    }

    @Test func aLoginGoesOnlyToFeedsOnItsOwnServer() {
        let site = [
            "https://ann:sesame@quay.example": Self.page(
                naming: "https://other.example/rss", "https://quay.example/rss"),
            "https://ann:sesame@quay.example/rss": Self.feed,
        ]
        #expect(find("https://ann:sesame@quay.example", on: site).values.first?.address.login?.password == "sesame")
        #expect(asked.contains("https://other.example/rss"))
    }

    @Test(arguments: [
        ("https://ann:sesame@a.example/f", "https://a.example/f"), ("ann:sesame@a.example/f", "a.example/f"),
        ("https://ann:s#e@same@a.example/f tag", "https://a.example/f tag"),
        ("ftp://ann:sesame@a.example", "ftp://a.example"), ("https://a.example:81/@ann", "https://a.example:81/@ann"),
        ("@ann@a.example", "@ann@a.example"), ("Mine (https://ann:se same@a.example/f)", "Mine (https://a.example/f)"),
        ("https://ann:12/sesame@a.example", "https://a.example"),
        ("https://ann@b.example:x@a.example", "https://a.example"),
        ("http://a.example:81/?to=ann@b.example", "http://a.example:81/?to=ann@b.example"),
    ])
    func aMessageRepeatsWhatWasTypedWithoutItsLogin(typed: String, shown: String) {
        #expect(typed.withoutLogins == shown)
    }

    @Test func leavesASilentHostAlone() {
        let site = ["https://quay.example": Self.page(), "https://quay.example/feed": Self.refusal]
        #expect(find("quay.example", on: site).failure?.message == "No connection.")
        #expect(asked.count == 2)
    }

    @Test func saysWhyThereIsNoFeed() {
        let cases: [(StubTransport.Reply, String)] = [
            (Self.page(), "names no feed"), (Self.page(naming: "/gone"), "https://quay.example/gone, which failed"),
            (.response("", status: 403), "403"), (.response(""), "empty"),
        ]
        for (reply, words) in cases {
            let message = find("quay.example", on: ["https://quay.example": reply]).failure?.message
            #expect(message?.contains(words) == true)
        }
    }

    private func find(_ typed: String, on site: [String: StubTransport.Reply]) -> Emissions<ListedFeed, ServiceError> {
        transport.reply = { site[$0.address.text] ?? .response("", status: 404) }
        return FeedFinder(transport: transport, worker: InlineWorker()).find(typed).map(\.feed).outcome
    }

    private static func page(naming feeds: String...) -> StubTransport.Reply {
        let links = feeds.map { #"<link rel="alternate" type="application/rss+xml" href="\#($0)">"# }
        return .response("<!DOCTYPE html><html><head>\(links.joined())</head><body>Welcome</body></html>")
    }
}
