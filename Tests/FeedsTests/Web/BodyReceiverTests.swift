import Feeds
import Foundation
import Reactive
import Synchronization
import TestSupport
import Testing

@MainActor
struct BodyReceiverTests {
    private final class Collector: Sendable {
        let body: Mutex<Data> = Mutex(Data())
    }

    private let collector: Collector = Collector()
    private let transport: CurlTransport = CurlTransport(userAgent: "test")

    private var received: Data { collector.body.withLock { $0 } }

    @Test func aRangeGoesThroughManyRedirectsAndOnlyTheFileIsReceived() async throws {
        // It begins as gzip does, and is longer than the request's limit.
        let file = Data([0x1F, 0x8B, 0x08]) + Data(count: 5_000)
        let store = try LoopbackServer { _ in LoopbackReply(file, status: 206, headers: ["Content-Encoding": "gzip"]) }
        let counter = try LoopbackServer { [root = store.root] request in
            let location = request.target.count < 15 ? request.target + "x" : root
            return LoopbackReply("Moved", status: 302, headers: ["Location": location])
        }
        let response = try await fetch(counter, headers: ["Range": "bytes=9-", "If-Range": "\"a\""]).get()
        #expect(response.body.isEmpty && received == file)
        #expect(store.requests.map { [$0.headers["Range"], $0.headers["If-Range"]] } == [["bytes=9-", "\"a\""]])
    }

    @Test func theTimeLimitsOnlyASilence() async throws {
        let drip: [LoopbackReply.Step] = (0..<5).flatMap { _ in [.send("abc"), .pause(.milliseconds(300))] }
        let server = try LoopbackServer { _ in
            LoopbackReply(steps: [.send("HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n")] + drip + [.hang])
        }
        #expect(try await fetch(server).failure?.message == "127.0.0.1 sent nothing for 1 second.")
        #expect(received.count == 15)
    }

    @Test func aBodyWithNoMarkedEndIsKnownAsSuch() async throws {
        let server = try LoopbackServer { _ in LoopbackReply(steps: [.send("HTTP/1.1 200 OK\r\n\r\nabc"), .close]) }
        #expect(try await fetch(server).get().endsByClosing)
    }

    private func fetch(_ server: LoopbackServer, headers: [String: String] = [:]) async throws -> Result<
        HTTPResponse, HTTPError
    > {
        var request = HTTPRequest(try server.address(), headers: headers, timeout: .seconds(1), bodyLimit: 100)
        request.receiver = BodyReceiver { [collector] bytes, _ in
            collector.body.withLock { $0.append(bytes) }
            return true
        }
        return await transport.publisher(for: request).firstResult()
    }
}
