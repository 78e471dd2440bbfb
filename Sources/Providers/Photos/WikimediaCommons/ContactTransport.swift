import Feeds
import Reactive

/// Tells Wikimedia how to reach the user, as its rules ask. No other server learns that.
package struct ContactTransport: HTTPTransport {
    private let userAgent: String
    private let base: any HTTPTransport

    package init(contact: String, userAgent: String, base: any HTTPTransport) {
        self.userAgent = "\(userAgent) (\(contact))"
        self.base = base
    }

    package func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
        var request = request
        if request.address.isOn(WikimediaCommons.domain) {
            request.headers["User-Agent"] = userAgent
        }
        return base.publisher(for: request)
    }
}
