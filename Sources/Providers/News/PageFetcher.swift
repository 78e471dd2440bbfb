import Feeds
import FoundationEssentials
import Reactive

/// Fetches the article on a web page. A page that has an article is cached.
@MainActor
package struct PageFetcher {
    private let client: ServiceClient

    package init(client: ServiceClient) {
        self.client = client
    }

    /// A failure's service is named after the host. When the page has no article, its message says why.
    package func page(at address: WebAddress, reach: Reach, freshness: Freshness) -> Answers<ExtractedPage> {
        let name = address.host.droppingWWW
        let service = Service(name: name, credit: name)
        if let error = ExtractionError(ruledOutBy: address) {
            return Fail(error: ServiceError(error, service: service)).eraseToAnyPublisher()
        }

        var endpoint = Endpoint(address, lifetime: .days(1), json: ExtractedPage.self) { $0 }
        endpoint.extractBody = { response in
            do throws(ExtractionError) {
                let type = response.headers["Content-Type"]
                let page = try Extractor.article(in: response.body, contentType: type, address: response.address)
                return .success((try? JSONEncoder().encode(page)) ?? Data())
            } catch {
                return .failure(ServiceError(error, service: service))
            }
        }
        endpoint.request.headers["Accept"] = "text/html, application/xhtml+xml, */*;q=0.5"
        endpoint.request.reach = reach
        endpoint.request.bodyLimit = HTMLLimit.mostBytes
        return client.answers(to: endpoint, from: ServiceProfile(service), freshness: freshness)
    }
}

extension ServiceError {
    fileprivate init(_ error: ExtractionError, service: Service) {
        self.init(.unreadableAnswer, service: service, message: error.message)
    }
}
