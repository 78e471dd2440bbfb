import Reactive

/// Sends each request for `https://HOST/PATH` to `SERVER/HOST/PATH`, unless HOST is loopback.
///
/// Only the request's `destination` changes, so redirects, the limit for each host and the final address all go on
/// speaking of the real host.
package struct ReplayTransport: HTTPTransport {
    private let server: WebAddress
    private let base: any HTTPTransport

    /// Fails unless the server is on loopback, because it will be sent every API key.
    package init?(server: String, base: any HTTPTransport) {
        guard let server = WebAddress(server), server.isLoopback else { return nil }
        self.server = server
        self.base = base
    }

    package func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
        var request = request
        request.replayServer = server
        return base.publisher(for: request)
    }
}
