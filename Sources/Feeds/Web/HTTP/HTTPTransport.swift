import Reactive

/// Whatever carries requests: the network, or something that stands in for it.
@MainActor
package protocol HTTPTransport {
    /// Sends the request once for each subscriber, and abandons it on cancellation. Any status is a response.
    func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError>
}
