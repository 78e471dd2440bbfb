import Reactive

/// The network, through libcurl. Its thread starts with the first request and ends with the transport.
@MainActor
public final class CurlTransport: HTTPTransport {
    private let queue: TransferQueue

    /// `userAgent` is sent with every request.
    public init(userAgent: String) {
        queue = TransferQueue(thread: CurlThread(userAgent: userAgent))
    }

    /// Sends the request once for each subscriber, follows redirects, and abandons it on cancellation.
    /// Any status is a response. The result arrives on the main queue.
    public func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
        follow(RedirectChain(request))
    }

    private func follow(_ chain: RedirectChain) -> AnyPublisher<HTTPResponse, HTTPError> {
        let request = chain.attempt.request
        if request.reach == .publicOnly, request.address.origin.isLocal {
            return Fail(error: HTTPError(localHost: request.address.host)).eraseToAnyPublisher()
        }
        return Single<Attempt.Reply, HTTPError> { [queue] finish in queue.add(chain.attempt, finish: finish) }
            .flatMap { self.proceed(from: $0, in: chain) }
            .eraseToAnyPublisher()
    }

    private func proceed(from reply: Attempt.Reply, in chain: RedirectChain) -> AnyPublisher<HTTPResponse, HTTPError> {
        do {
            if let next = try chain.following(reply) {
                return follow(next)
            }
            var response = reply.response
            response.hasMovedPermanently = chain.hasMovedPermanently
            if !chain.attempt.request.keepsShare { response.share = nil }
            return Just(response).setFailureType(to: HTTPError.self).eraseToAnyPublisher()
        } catch {
            return Fail(error: error).eraseToAnyPublisher()
        }
    }
}
