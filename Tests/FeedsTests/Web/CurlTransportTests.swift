import Feeds
import Foundation
import Reactive
import TestSupport
import Testing

@MainActor
struct CurlTransportTests {
    private let transport: CurlTransport = CurlTransport(userAgent: "newsreel-test")

    @Test func sendsHeadersAndReturnsAnyStatus() async throws {
        let server = try LoopbackServer { _ in LoopbackReply("no", status: 401, headers: ["WWW-Authenticate": "Basic"])
        }
        let request = HTTPRequest(try server.address("/é b?q=1#top"), headers: ["X-Note": "yes"])
        let response = try await transport.publisher(for: request).firstResult().get()
        #expect(response.status == 401 && response.body == Data("no".utf8) && !response.hasMovedPermanently)
        #expect(response.headers["www-authenticate"] == "Basic")
        let seen = server.requests.map { [$0.target, $0.headers["User-Agent"], $0.headers["x-note"]] }
        #expect(seen == [["/%C3%A9%20b?q=1", "newsreel-test", "yes"]])
    }

    @Test func reusesItsConnection() async throws {
        let server = try LoopbackServer { _ in LoopbackReply("ok") }
        for _ in 1...5 {
            _ = try await transport.publisher(for: HTTPRequest(server.address())).firstResult().get()
        }
        #expect(server.connectionCount == 1)
    }

    @Test func limitsTheBodyAfterDecompression() async throws {
        let fiftyThousandLetters = """
            H4sIAAAAAAACA+3BAQ0AAADCoKzvX8IeDigAAAAAAAAAAAAAAAAAAAAAAAAA\
            AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACeDIkp+XZQwwAA
            """
        let compressed = try #require(Data(base64Encoded: fiftyThousandLetters))
        let server = try LoopbackServer { _ in LoopbackReply(compressed, headers: ["Content-Encoding": "gzip"]) }
        let fitting = try await transport.publisher(for: HTTPRequest(server.address(), bodyLimit: 50_000)).firstResult()
        let over = try await transport.publisher(for: HTTPRequest(server.address(), bodyLimit: 49_999)).firstResult()
        #expect(try fitting.get().body.count == 50_000)
        #expect(
            over.failure == HTTPError(.tooLarge, message: "The answer from 127.0.0.1 is over the limit of 49999 bytes.")
        )
    }

    @Test func aHeaderCannotStartAnother() async throws {
        let server = try LoopbackServer { _ in LoopbackReply("ok") }
        let request = HTTPRequest(try server.address(), headers: ["If-None-Match": "a\r\nCookie: b"])
        #expect(await transport.publisher(for: request).firstResult().failure?.kind == .invalidRequest)
        #expect(server.connectionCount == 0)
    }

    @Test func eachRealHostGetsSixTransfersAndCancellingFreesOne() async throws {
        let server = try LoopbackServer { _ in LoopbackReply(steps: [.hang]) }
        let replay = try #require(ReplayTransport(server: server.root, base: transport))
        let subscriptions = try (0..<16).map { number in
            let address = try web("https://\(number < 8 ? "a" : "b").example/\(number)")
            return replay.publisher(for: HTTPRequest(address)).results().sink { _ in }
        }
        #expect(try await eventually { server.requests.count == 12 })
        subscriptions[6].cancel()
        subscriptions[0].cancel()
        #expect(try await eventually { server.requests.count == 13 && server.openConnectionCount == 12 })
        #expect(server.requests.last?.target == "/a.example/7")
        withExtendedLifetime(subscriptions) {}
    }

    @Test func timeInTheQueueDoesNotCount() async throws {
        let server = try LoopbackServer { $0.target == "/hang" ? LoopbackReply(steps: [.hang]) : LoopbackReply("ok") }
        let blocker = HTTPRequest(try server.address("/hang"), timeout: .milliseconds(1500))
        let blockers = (0..<6).map { _ in transport.publisher(for: blocker).results().sink { _ in } }
        let start = ContinuousClock.now
        let result = try await transport.publisher(for: HTTPRequest(server.address(), timeout: .seconds(1)))
            .firstResult()
        #expect(result.failure == nil)
        #expect(start.duration(to: .now) > .seconds(1))
        withExtendedLifetime(blockers) {}
    }

    /// The environment belongs to the whole process, so this runs in one of its own.
    @Test func honoursTheProxyVariablesExceptForLoopback() async {
        await #expect(processExitsWith: .success) { try await Self.fetchThroughProxy() }
    }

    private static func fetchThroughProxy() async throws {
        let proxy = try LoopbackServer { _ in LoopbackReply("proxy") }
        let server = try LoopbackServer { _ in LoopbackReply("direct") }
        setenv("http_proxy", proxy.root, 1)
        unsetenv("no_proxy")
        unsetenv("NO_PROXY")
        let transport = CurlTransport(userAgent: "newsreel-test")
        for address in [try web("http://news.invalid/feed"), try server.address()] {
            _ = try await transport.publisher(for: HTTPRequest(address)).firstResult().get()
        }
        #expect(proxy.requests.map(\.target) == ["http://news.invalid/feed"])
        #expect(server.requests.count == 1)
    }
}
