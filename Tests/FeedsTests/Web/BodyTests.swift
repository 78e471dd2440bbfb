import Foundation
import Reactive
import TestSupport
import Testing

@testable import Feeds

@MainActor
struct BodyTests {
    /// The word "harbour": plain, in gzip once, twice, in two members and with padding, and in zlib at two levels.
    private nonisolated static let bodies: [String] = [
        "aGFyYm91cg==",
        "H4sIAAAAAAACA8tILErKLy0CAJqcaFsHAAAA",
        "H4sIAAAAAAACA5Pv5mAAASbm0x46Xqf0dZkYZs3JiGYHCgEA9Tsz5hsAAAA=",
        "H4sIAAAAAAACA8tILAIAfAloewMAAAAfiwgAAAAAAAIDS8ovLQIAKvGjHwQAAAA=",
        "H4sIAAAAAAACA8tILErKLy0CAJqcaFsHAAAACgo=",
        "eJzLSCxKyi8tAgALkAL0",
        "eF7LSCxKyi8tAgALkAL0",
    ]

    private let transport: CurlTransport = CurlTransport(userAgent: "newsreel-test")

    @Test(
        arguments: [
            (0, "aws-chunked"), (0, "UTF-8"), (0, "gzip"), (0, "br"), (1, nil), (1, "identity"), (1, "deflate"),
            (1, "none"),
            (2, "gzip"), (3, nil), (4, nil), (5, nil), (5, "gzip"),
        ] as [(Int, String?)])
    func theBytesDecideAndNotTheLabel(index: Int, label: String?) async throws {
        let body = try #require(Data(base64Encoded: Self.bodies[index]))
        let headers = ["Content-Encoding": label].compactMapValues(\.self)
        let server = try LoopbackServer { _ in LoopbackReply(body, headers: headers) }
        let response = try await transport.publisher(for: HTTPRequest(server.address())).firstResult().get()
        #expect(String(decoding: response.body, as: UTF8.self) == "harbour")
    }

    @Test func unlabelledCompressionIsHeldToTheLimitAndMustBeWhole() async throws {
        // After this beginning of a gzip stream, every zero byte stands for a thousand letters.
        let beginning = try #require(Data(base64Encoded: "H4sIAAAAAAACA+3BAQ0AAADCoKzvX8IeDigA"))
        let server = try LoopbackServer { LoopbackReply(beginning + Data(count: $0.target == "/" ? 20_000 : 1)) }
        for (target, kind) in [("/", HTTPError.Kind.tooLarge), ("/cut", .malformed)] {
            let request = HTTPRequest(try server.address(target), bodyLimit: 1 << 20)
            #expect(await transport.publisher(for: request).firstResult().failure?.kind == kind)
        }
    }

    @Test func largeBodiesTakeTurnsAndHoldUpNoSmallOne() async throws {
        let server = try LoopbackServer { LoopbackReply(Data(count: $0.target == "/small" ? 100 : 2 << 20)) }
        let queue = TransferQueue(thread: CurlThread(userAgent: "newsreel-test"), byteLimit: 2 << 20)
        func fetch(_ target: String) throws -> Single<Attempt.Reply, HTTPError> {
            let attempt = Attempt(request: HTTPRequest(try server.address(target), bodyLimit: 4 << 20))
            return Single { queue.add(attempt, finish: $0) }
        }

        var held: [Attempt.Reply] = []
        let subscriptions = try (0..<4).map { _ in
            try fetch("/large").results().sink { result in
                if case .success(let reply) = result { held.append(reply) }
            }
        }
        for _ in subscriptions {
            #expect(try await eventually { !held.isEmpty })
            #expect(try await fetch("/small").firstResult().failure == nil)
            #expect(held.map(\.response.body.count) == [2 << 20])
            held = []
        }
        #expect(server.requests.count { $0.target == "/large" } <= 8)
        withExtendedLifetime(subscriptions) {}
    }

    @Test func aResponseKeepsItsShareOnlyIfAskedTo() async throws {
        let server = try LoopbackServer { _ in LoopbackReply("ok") }
        var request = HTTPRequest(try server.address())
        #expect(try await transport.publisher(for: request).firstResult().get().share == nil)
        request.keepsShare = true
        #expect(try await transport.publisher(for: request).firstResult().get().share != nil)
    }
}
