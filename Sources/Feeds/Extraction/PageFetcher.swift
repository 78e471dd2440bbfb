import Foundation
import Reactive
import Synchronization

/// Fetches the article on a web page. A page that gave one is cached.
@MainActor
package struct PageFetcher {
    private let client: ServiceClient

    package init(client: ServiceClient) {
        self.client = client
    }

    /// A failure's service is named after the host. When the page has no article, its message says why.
    package func page(at address: WebAddress, freshness: Freshness) -> Answers<ExtractedPage> {
        let name = address.host.hasPrefix("www.") ? String(address.host.dropFirst(4)) : address.host
        let service = Service(name: name, credit: name)
        if let error = ExtractionError(hopeless: address) {
            return Fail(error: ServiceError(error, service: service)).eraseToAnyPublisher()
        }

        let reading = PageReading(address: address, service: service)
        var endpoint = Endpoint(address, lifetime: .days(1)) { try reading.article(in: $0) }
        endpoint.request.headers["Accept"] = "text/html, application/xhtml+xml, */*;q=0.5"
        endpoint.request.bodyLimit = HTMLLimit.mostBytes
        let profile = ServiceProfile(service, readError: { reading.error(in: $0) })
        return client.answers(to: endpoint, from: profile, freshness: freshness)
    }
}

/// Carries an article from the client's check of a response, which sees the headers and the final address,
/// to its decoding of the body, which does not.
private final class PageReading: Sendable {
    private let address: WebAddress
    private let service: Service
    private let checked: Mutex<ExtractedPage?> = Mutex(nil)

    init(address: WebAddress, service: Service) {
        self.address = address
        self.service = service
    }

    func error(in response: HTTPResponse) -> ServiceError? {
        if let error = ServiceError(status: response.status, service: service) { return error }
        do {
            let type = response.headers["Content-Type"]
            let page = try Extractor.article(in: response.body, contentType: type, address: response.address)
            checked.withLock { $0 = page }
            return nil
        } catch {
            return ServiceError(error, service: service)
        }
    }

    func article(in body: Data) throws(ExtractionError) -> ExtractedPage {
        if let page = checked.withLock({ $0.take() }) { return page }
        return try Extractor.article(in: body, contentType: nil, address: address)
    }
}

extension ServiceError {
    fileprivate init(_ error: ExtractionError, service: Service) {
        self.init(.unreadableAnswer, service: service, message: error.message)
    }
}
