import Feeds
import Foundation
import Reactive

/// A transport that answers at once with whatever a test says, and keeps the requests.
@MainActor
package final class StubTransport: HTTPTransport {
    package enum Reply: Sendable {
        case response(String, status: Int = 200, headers: [String: String] = [:])
        case failure(HTTPError)
        /// No answer ever comes.
        case silence
    }

    package var reply: (HTTPRequest) -> Reply
    package private(set) var requests: [HTTPRequest] = []
    /// How many requests were given up while they waited.
    package private(set) var cancellations: Int = 0

    package init(reply: @escaping (HTTPRequest) -> Reply) {
        self.reply = reply
    }

    package func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
        Single { finish in self.start(request, finish: finish) }.eraseToAnyPublisher()
    }

    private func start(_ request: HTTPRequest, finish: Single<HTTPResponse, HTTPError>.Promise) -> AnyCancellable {
        requests.append(request)
        switch reply(request) {
        case .response(let body, let status, let headers):
            finish(
                .success(
                    HTTPResponse(status: status, headers: headers, body: Data(body.utf8), address: request.address)))
        case .failure(let error):
            finish(.failure(error))
        case .silence:
            return AnyCancellable { self.cancellations += 1 }
        }
        return AnyCancellable {}
    }
}
