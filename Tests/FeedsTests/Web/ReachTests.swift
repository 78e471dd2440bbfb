import Foundation
import Reactive
import TestSupport
import Testing

@testable import Feeds

@MainActor
struct ReachTests {
    private let transport: CurlTransport = CurlTransport(userAgent: "newsreel-test")

    @Test(arguments: [
        "127.0.0.1", "127.1", "2130706433", "0x7f.1", "0177.0.0.1", "0x7F000001", "127.0.0.1.", "127.0.0.08", "0",
        "10.1.2.3", "172.31.0.1", "192.168.1.1", "0xc0.0xa8.1.1", "169.254.1.1", "100.64.0.1", "224.0.0.1",
        "[::1]", "[::]", "[0:0:0:0:0:0:0:1]", "[::ffff:127.0.0.1]", "[::ffff:a00:1]", "[64:ff9b::10.0.0.1]",
        "[fd00::1]",
        "[fe80::1]", "localhost", "LocalHost.", "a.localhost", "attic", "attic.", "attic.local.", "nas.home.arpa",
        "１２７.０.０.１", "127。0。0。1", "attic.ｌｏｃａｌ",
    ])
    func aLocalHostIsKnownInAnySpelling(host: String) throws {
        #expect(try web("http://\(host)/").origin.isLocal)
    }

    @Test(arguments: [
        "news.example", "news.example.", "127.0.0.1.example", "local.example", "bücher.example", "203.0.113.7",
        "172.32.0.1", "[2001:db8::1]", "[::ffff:203.0.113.7]",
    ])
    func aPublicHostIsNotLocal(host: String) throws {
        #expect(try !web("http://\(host)/").origin.isLocal)
    }

    @Test(
        arguments: [
            (nil, .publicOnly), ("news.example", .publicOnly), ("wiki.example", .anywhere), ("attic.local", .anywhere),
        ] as [(String?, Reach)])
    func anArticleReachesAsFarAsItsFeed(feedHost: String?, reach: Reach) throws {
        #expect(Reach(of: try web("https://wiki.example/a"), namedByFeedOn: feedHost) == reach)
    }

    @Test func aPublicPageGainsNothingByALocalFeedsLink() throws {
        let links = [try web("https://news.example/a"), try web("http://cellar.local/a")]
        let articles = links.map { Article(id: "1", title: "A", link: $0, source: "Attic", feedHost: "attic.local") }
        #expect(articles.map(\.pageFeedHost) == ["news.example", "attic.local"])
    }

    @Test func aPublicServerCannotRedirectToALocalOne() async throws {
        let local = try LoopbackServer { _ in LoopbackReply("private") }
        let server = try LoopbackServer { request in
            .redirect(to: request.target == "/out" ? "https://news.example/" : local.root)
        }
        let replay = try #require(ReplayTransport(server: server.root, base: transport))
        for start in [try web("https://news.example/"), try server.address("/out")] {
            #expect(await replay.publisher(for: HTTPRequest(start)).firstResult().failure?.kind == .localAddress)
        }
        #expect(local.connectionCount == 0)
        #expect(try await replay.publisher(for: HTTPRequest(server.address("/in"))).firstResult().get().status == 200)
    }

    /// The queue is beneath the check by name, so to it this address is like a public name for loopback.
    @Test func theAddressIsJudgedForANewConnectionAndForAReusedOne() async throws {
        let server = try LoopbackServer { _ in LoopbackReply("private") }
        let queue = TransferQueue(thread: CurlThread(userAgent: "newsreel-test"))
        func failure(reach: Reach) async throws -> HTTPError.Kind? {
            var request = HTTPRequest(try server.address())
            request.reach = reach
            let reply = Single<Attempt.Reply, HTTPError> { queue.add(Attempt(request: request), finish: $0) }
            return await reply.firstResult().failure?.kind
        }
        #expect(try await failure(reach: .publicOnly) == .localAddress && server.connectionCount == 0)
        #expect(try await failure(reach: .anywhere) == nil)
        #expect(try await failure(reach: .publicOnly) == .localAddress)
        #expect(server.connectionCount == 1 && server.requests.count == 1)
    }

    @Test func aProxyMayBeLocalButNotAServerThatGoesRoundIt() throws {
        var request = HTTPRequest(try web("http://news.example/"))
        request.reach = .publicOnly
        var connection = ConnectionGuard(for: request, proxyPort: 3128)
        let verdicts = [
            connection.admits(peer: "127.0.0.1", port: 3128), connection.admits(peer: "127.0.0.1", port: 80),
            connection.admits(peer: "203.0.113.7", port: 80, ownAddress: "192.168.1.2"),
            connection.admits(peer: "203.0.113.7", port: 80, ownAddress: "203.0.113.7"),
        ]
        #expect(verdicts == [true, false, true, false])
    }

    /// The environment belongs to the whole process, so this runs in one of its own.
    @Test func aPublicRequestGoesThroughALocalProxyAndGainsNothingByIt() async {
        await #expect(processExitsWith: .success) { try await Self.fetchThroughProxy() }
    }

    private static func fetchThroughProxy() async throws {
        let proxy = try LoopbackServer { _ in LoopbackReply("proxy") }
        setenv("http_proxy", proxy.root, 1)
        unsetenv("no_proxy")
        unsetenv("NO_PROXY")
        let transport = CurlTransport(userAgent: "newsreel-test")
        var request = HTTPRequest(try web("http://news.invalid/feed"))
        request.reach = .publicOnly
        for _ in 1...2 {
            #expect(try await transport.publisher(for: request).firstResult().get().onwardReach == .publicOnly)
        }
    }
}
