import Feeds
import Foundation
import Reactive

/// Stands in for the network: answers each request at once with invented content, in the shape that the real service
/// uses, so that the sample passes through the real decoders. Any key will do.
package struct SampleTransport: HTTPTransport {
    private let scheduler: any Scheduler

    /// The sample's dates are relative to the scheduler's, so it never looks stale.
    package init(scheduler: any Scheduler) {
        self.scheduler = scheduler
    }

    package func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
        Just(request.address)
            .map(response(from:))
            .setFailureType(to: HTTPError.self)
            .eraseToAnyPublisher()
    }

    private func response(from address: WebAddress) -> HTTPResponse {
        guard let document = service(at: address.host)?.document(at: address.path, query: address.query) else {
            return HTTPResponse(status: 404, body: Data(), address: address)
        }
        let headers = ["Content-Type": document.contentType]
        return HTTPResponse(status: 200, headers: headers, body: document.data, address: address)
    }

    private func service(at host: String) -> (any SampleService)? {
        switch host {
        case SampleNewsAPI.host: SampleNewsAPI(now: scheduler.date)
        case SampleTMDb.host: SampleTMDb(now: scheduler.date)
        case SampleGoogleNews.host: SampleGoogleNews(now: scheduler.date)
        default: Outlet.all.first { $0.host == host }.map { SampleSite(outlet: $0, now: scheduler.date) }
        }
    }
}
