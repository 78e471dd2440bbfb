import Reactive
import TestSupport
import Testing

@testable import Feeds

@MainActor
struct RedirectTests {
    private let transport: CurlTransport = CurlTransport(userAgent: "newsreel-test")

    @Test(arguments: [([301, 308], true), ([301, 302], false), ([307, 301], false), ([303, 303], false)])
    func reportsWhereItEndedAndWhetherForGood(statuses: [Int], isPermanent: Bool) async throws {
        let server = try LoopbackServer { request in
            switch request.target {
            case "/": .redirect(to: "a/b", status: statuses[0])
            case "/a/b": .redirect(to: "../end", status: statuses[1])
            default: LoopbackReply("ok")
            }
        }
        let response = try await transport.publisher(for: HTTPRequest(server.address())).firstResult().get()
        #expect(response.address.text == server.root + "/end")
        #expect(response.hasMovedPermanently == isPermanent)
    }

    @Test func aLoopEndsAtTheLimit() async throws {
        let server = try LoopbackServer { _ in .redirect(to: "/") }
        let result = try await transport.publisher(for: HTTPRequest(server.address())).firstResult()
        #expect(result.failure?.message == "127.0.0.1 redirects in a loop, or more than 10 times.")
        #expect(server.requests.count == 11)
    }

    @Test func aRedirectCannotReadAFile() async throws {
        let folder = try TemporaryFolder()
        let server = try LoopbackServer { _ in .redirect(to: folder.url.absoluteString) }
        let result = try await transport.publisher(for: HTTPRequest(server.address())).firstResult()
        #expect(result.failure?.kind == .refusedRedirect)
    }

    @Test func credentialsStayWithTheirOrigin() async throws {
        let other = try LoopbackServer { _ in LoopbackReply("ok") }
        let home = try LoopbackServer { request in
            .redirect(to: request.target.hasPrefix("/?") ? "/next?page=2&key=key-12345" : other.root + request.target)
        }
        let plain = HTTPRequest(try home.address(), headers: ["X-Api-Key": "a", "Authorization": "b", "Accept": "c"])
        let request = signing(plain)
        _ = try await transport.publisher(for: request).firstResult().get()

        let seen = (home.requests + other.requests).map { request in
            [request.target] + ["X-Api-Key", "Authorization", "Accept"].compactMap { request.headers[$0] }
        }
        let expected = [
            ["/?key=key-12345", "a", "b", "c"], ["/next?page=2&key=key-12345", "a", "b", "c"], ["/next?page=2", "c"],
        ]
        #expect(seen == expected)
    }

    @Test func aKeyInAnotherOriginsPathIsNotSent() async throws {
        let other = try LoopbackServer { _ in LoopbackReply("ok") }
        let home = try LoopbackServer { _ in .redirect(to: other.root + "/key%2D12345") }
        let request = signing(HTTPRequest(try home.address()))
        #expect(await transport.publisher(for: request).firstResult().failure?.kind == .refusedRedirect)
        #expect(other.requests.isEmpty)
    }

    @Test func replayRewritesEveryHopAndKeepsRealOrigins() async throws {
        let server = try LoopbackServer { request in
            switch request.target {
            case "/a.example/?q=1": .redirect(to: "/moved")
            case "/a.example/moved": .redirect(to: "http://b.example:81/end")
            default: LoopbackReply("ok")
            }
        }
        let replay = try #require(ReplayTransport(server: server.root + "/", base: transport))
        let request = HTTPRequest(try web("https://a.example?q=1"), headers: ["X-Api-Key": "a"])
        let response = try await replay.publisher(for: request).firstResult().get()
        _ = try await replay.publisher(for: HTTPRequest(server.address("/own"))).firstResult().get()
        #expect(response.address.text == "http://b.example:81/end")
        #expect(server.requests.map(\.target) == ["/a.example/?q=1", "/a.example/moved", "/b.example:81/end", "/own"])
        #expect(server.requests.map { $0.headers["X-Api-Key"] } == ["a", "a", nil, nil])
    }

    @Test(arguments: [
        ("http://127.0.0.1:8000", true), ("http://localhost:1", true), ("http://[::1]:1", true), ("", false),
        ("http://news.example", false), ("http://127.0.0.1.example", false), ("http://127.0.0.1@news.example", false),
    ])
    func replayTakesOnlyLoopback(server: String, isAccepted: Bool) {
        #expect((ReplayTransport(server: server, base: OfflineTransport()) != nil) == isAccepted)
    }

    private func signing(_ request: HTTPRequest) -> HTTPRequest {
        var request = request
        request.secret = Secret("key-12345")
        request.address = request.address.adding(query: ["key": "key-12345"])
        return request
    }
}
