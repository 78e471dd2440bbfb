import Reactive

/// Fails every request at once, and opens no connection.
package struct OfflineTransport: HTTPTransport {
    package init() {}

    package func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
        Fail(error: HTTPError(.offline, message: "The network is not used in offline mode.")).eraseToAnyPublisher()
    }
}
