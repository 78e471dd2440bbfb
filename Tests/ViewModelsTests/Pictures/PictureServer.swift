import Feeds
import Foundation
import Reactive

/// A transport that holds each request until a test answers it. Pictures are known by the names in their paths.
@MainActor
final class PictureServer: HTTPTransport {
    private(set) var requested: [String] = []
    private var open: [WebAddress: Single<HTTPResponse, HTTPError>.Promise] = [:]

    var waiting: Set<String> { Set(open.keys.map(Self.name)) }

    func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
        Single { [self] promise in
            requested.append(Self.name(of: request.address))
            open[request.address] = promise
            return AnyCancellable { self.open[request.address] = nil }
        }
        .eraseToAnyPublisher()
    }

    func answerAll(with body: Data, status: Int = 200) {
        for address in open.keys {
            open.removeValue(forKey: address)?(.success(HTTPResponse(status: status, body: body, address: address)))
        }
    }

    func failAll(with error: HTTPError) {
        for address in open.keys {
            open.removeValue(forKey: address)?(.failure(error))
        }
    }

    private static func name(of address: WebAddress) -> String {
        String(address.path.dropFirst())
    }
}
