import Feeds
import Testing

@testable import Library

@MainActor
struct FeedFailureTests {
    private let rig: Rig = Rig()
    private let host: String = "harbour.example"

    @Test func aFeedThatHasGoneIsFetchedOnlyWhenTheUserAsks() throws {
        rig.web.replies[host] = .init(status: 410)
        #expect(try rig.refresh().failures.first?.message?.contains("has gone") == true)
        rig.wait(days: 30)
        for freshness in [Freshness.recent, .scheduled] {
            #expect(try rig.refresh(freshness: freshness).failures.map(\.kind) == [.gone])
        }
        #expect(rig.web.requests.count == 1)
        #expect(try rig.publish([]).succeeded == 1)
    }

    @Test(
        arguments: [
            (.unknownHost, .unknownHost), (.badCertificate, .badCertificate), (.localAddress, .localAddress),
            (.offline, .offline),
        ] as [(HTTPError.Kind, ServiceError.Kind)])
    func aFailureToConnectIsStoredWithItsCause(failure: HTTPError.Kind, kind: ServiceError.Kind) throws {
        rig.web.replies[host] = .init(failure: HTTPError(failure, message: "It failed."))
        try rig.refresh()
        #expect(try rig.feed().failure?.kind == kind)
    }

    @Test(
        arguments: [
            ("https://harbour.example/feed", 403, .challenged, "Cloudflare"),
            ("https://old.reddit.com/r/swift/.rss", 404, .gone, "Reddit ended its feeds"),
            ("https://notreddit.com/r/swift/.rss", 404, .refusedRequest, "The server answered with status 404."),
            ("https://www.youtube.com/feeds/videos.xml?user=a", 404, .serverFault, "YouTube"),
            ("https://bsky.app/profile/a.example/rss", 403, .refusedRequest, "hidden"),
            ("https://toots.example/@ann.rss", 404, .refusedRequest, "switched feeds off"),
            ("https://club.example/feed", 401, .refusedRequest, "password"),
        ] as [(String, Int, ServiceError.Kind, String)])
    func aRefusalIsStoredWithItsCause(link: String, status: Int, kind: ServiceError.Kind, words: String) throws {
        let feed = ListedFeed(address: try address(link))
        rig.web.replies[feed.address.host] = .init(
            status: status, headers: feed.address.host == host ? ["CF-Mitigated": "challenge"] : [:])
        try rig.refresher.refresh([feed], freshness: .latest).answer()
        let failure = try #require(rig.feed().failure)
        #expect(failure.kind == kind && failure.message?.contains(words) == true)
    }
}
