import Feeds
import Foundation
import Reactive
import Testing

@MainActor
@Suite(.timeLimit(.minutes(1)))
struct TransportTests {
    private let transport: CurlTransport = CurlTransport(userAgent: "headlines/1.0")

    @Test func aRequestHasDefaultsThatCanBeChanged() throws {
        let address = try #require(WebAddress("https://quay.example/feed"))
        let usual = HTTPRequest(address)
        #expect(usual.address == address && usual.headers.isEmpty)
        #expect(usual.timeout == .seconds(30) && usual.bodyLimit == 32 << 20)

        let other = address.adding(query: ["page": "2"])
        var changed = usual
        (changed.address, changed.headers, changed.timeout, changed.bodyLimit) = (other, ["A": "b"], .seconds(5), 9)
        #expect(changed == HTTPRequest(other, headers: ["A": "b"], timeout: .seconds(5), bodyLimit: 9))
        #expect(isDistinctValue(changed, from: usual))
    }

    @Test func aRequestIsAnswered() async throws {
        let server = try CannedServer(
            CannedServer.answer(301, "Location: /moved"), CannedServer.answer(200, "ETag: one", body: "Quay"))
        let request = HTTPRequest(server.address, headers: ["Accept": "text/plain"])
        let answers: AnyPublisher<HTTPResponse, HTTPError> = transport.publisher(for: request)
        let response = try await firstValue(of: answers)

        #expect(response.status == 200 && response.isSuccess && response.body == Data("Quay".utf8))
        #expect(response.headers["etag"] == "one")
        #expect(response.address.path == "/moved" && response.hasMovedPermanently)
        let head = try #require(server.requests.first)
        #expect(head.contains("User-Agent: headlines/1.0") && head.contains("Accept: text/plain"))
        requireSendable(CurlTransport.self)
    }

    @Test func anyStatusIsAResponseThatCanBeChanged() async throws {
        let server = try CannedServer(CannedServer.answer(404, "ETag: one"))
        let response = try await firstValue(of: transport.publisher(for: HTTPRequest(server.address)))
        #expect(response.status == 404 && !response.isSuccess)

        var headers: HTTPHeaders = response.headers
        headers["ETAG"] = nil
        #expect(headers["ETag"] == nil && isDistinctValue(headers, from: response.headers))
        var copy = response
        (copy.status, copy.headers, copy.body) = (204, headers, Data())
        (copy.address, copy.hasMovedPermanently) = (server.address, true)
        #expect(copy.isSuccess && isDistinctValue(copy, from: response))
    }

    @Test func aBodyPastTheLimitIsAnError() async throws {
        let server = try CannedServer(CannedServer.answer(200, "ETag: one", body: "Too long"))
        let error = try await #require(throws: HTTPError.self) {
            try await firstValue(of: transport.publisher(for: HTTPRequest(server.address, bodyLimit: 2)))
        }
        #expect(server.requests.count == 1 && error.message.contains("127.0.0.1"))
        var other = error
        other.message = "Try again."
        #expect(isDistinctValue(error, from: other))
    }
}
