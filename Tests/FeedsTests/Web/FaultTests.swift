import CCurl
import Foundation
import Reactive
import TestSupport
import Testing

@testable import Feeds

@MainActor
struct FaultTests {
    private nonisolated static let head: LoopbackReply.Step = .send(
        "HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\nhalf")
    private nonisolated static let trickle: [LoopbackReply.Step] = (1...90).flatMap { _ in
        [.pause(.milliseconds(50)), .send("x")]
    }
    private nonisolated static let faults: [(steps: [LoopbackReply.Step], kind: HTTPError.Kind, message: String)] = [
        ([.hang], .timedOut, "127.0.0.1 did not answer in 2 seconds."),
        ([head] + trickle, .tooSlow, "127.0.0.1 sent its answer too slowly to finish in 2 seconds."),
        ([head, .reset], .reset, "The connection to 127.0.0.1 was reset."),
        ([.close], .reset, "127.0.0.1 closed the connection without answering."),
        ([head, .close], .truncated, "The answer from 127.0.0.1 was cut short."),
        ([.send("Hello there\r\n\r\n"), .close], .malformed, "The answer from 127.0.0.1 is not HTTP."),
        (
            [
                .send("HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\nContent-Length: 5\r\n\r\n"),
                .sendData(Data([0x1F, 0x8B, 0x08, 0xFF, 0xFF])),
            ], .malformed,
            "The answer from 127.0.0.1 could not be decompressed."
        ),
        (
            [.send("HTTP/1.1 200 OK\r\nContent-Length: 9000000000\r\n\r\n"), .hang], .tooLarge,
            "The answer from 127.0.0.1 is over the limit of 32 MB."
        ),
        (
            [
                .send(
                    "HTTP/1.1 200 OK\r\n"
                        + String(repeating: "A: \(String(repeating: "b", count: 999))\r\n", count: 300))
            ],
            .tooLarge, "The headers from 127.0.0.1 are over the limit of 256 KB."
        ),
    ]

    private let transport: CurlTransport = CurlTransport(userAgent: "newsreel-test")

    @Test(arguments: faults.indices)
    func eachFaultHasItsOwnMessage(index: Int) async throws {
        let fault = Self.faults[index]
        let server = try LoopbackServer { _ in LoopbackReply(steps: fault.steps) }
        let result = try await transport.publisher(for: HTTPRequest(server.address(), timeout: .seconds(2)))
            .firstResult()
        #expect(result.failure == HTTPError(fault.kind, message: fault.message))
    }

    /// These would take a name lookup to bring about, and tests stay on loopback.
    @Test func failuresToConnectAreToldApart() throws {
        let request = HTTPRequest(try web("https://news.example/?key=secret"))
        let failures = [
            CurlFailure(code: CURLE_COULDNT_RESOLVE_HOST, request: request),
            CurlFailure(code: CURLE_COULDNT_RESOLVE_HOST, request: request, hasNetwork: false),
            CurlFailure(code: CURLE_COULDNT_CONNECT, request: request, wasRefused: true),
        ]
        let expected = [
            HTTPError(.unknownHost, message: "No server named news.example was found."),
            HTTPError(.offline, message: "This machine has no network connection."),
            HTTPError(.unreachable, message: "The connection to news.example was refused."),
        ]
        #expect(failures.map(\.error) == expected)
    }

    @Test func aSelfSignedCertificateIsRefused() async throws {
        let server = try await SelfSignedServer()
        defer { withExtendedLifetime(server) {} }
        let address = try web(server.root)
        #expect(await transport.publisher(for: HTTPRequest(address)).firstResult().failure?.kind == .badCertificate)
    }

    @Test func offlineFailsAtOnce() throws {
        let request = HTTPRequest(try web("https://news.example"))
        #expect(OfflineTransport().publisher(for: request).outcome.failure?.kind == .offline)
    }
}
