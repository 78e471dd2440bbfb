import Feeds
import FoundationEssentials
import Reactive

/// Stands in for the network: answers each request at once with invented content, in the shape that the real service
/// uses, so that the sample passes through the real decoders. Any API key will do. Only pictures take a moment.
package struct SampleTransport: HTTPTransport {
    private let scheduler: any Scheduler
    private let worker: any Worker

    /// The sample's dates are relative to the scheduler's, so it never looks stale. The worker draws its pictures.
    package init(scheduler: any Scheduler, worker: any Worker = InlineWorker()) {
        self.scheduler = scheduler
        self.worker = worker
    }

    package func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
        document(at: request.address)
            .map { response(with: $0, from: request.address) }
            .setFailureType(to: HTTPError.self)
            .eraseToAnyPublisher()
    }

    private func document(at address: WebAddress) -> AnyPublisher<SampleDocument?, Never> {
        if let strip = SampleStrip(at: address) { return worker.value { strip.draw() } }
        if let picture = SamplePicture(at: address) { return worker.value { picture.draw() } }
        return Just(address).map { service(at: $0.host)?.document(at: $0.path, query: $0.query) }
    }

    private func response(with document: SampleDocument?, from address: WebAddress) -> HTTPResponse {
        guard let document else {
            return HTTPResponse(status: 404, body: Data(), address: address)
        }
        let headers = ["Content-Type": document.contentType]
        return HTTPResponse(status: 200, headers: headers, body: document.data, address: address)
    }

    private func service(at host: String) -> (any SampleService)? {
        switch host {
        case SampleNewsAPI.host: SampleNewsAPI(now: scheduler.date)
        case SampleTMDb.host: SampleTMDb(now: scheduler.date)
        case SampleHackerNews.host: SampleHackerNews(now: scheduler.date)
        case SampleAlgolia.host: SampleAlgolia(now: scheduler.date)
        case SampleGoogleNews.host: SampleGoogleNews(now: scheduler.date)
        case SampleOpenMeteo.host, SampleOpenMeteo.geocodingHost: SampleOpenMeteo(now: scheduler.date)
        case SampleUnsplash.host: SampleUnsplash()
        case SamplePicsum.host: SamplePicsum()
        case SampleCommons.host: SampleCommons()
        default: SampleSite(host: host, now: scheduler.date)
        }
    }
}
