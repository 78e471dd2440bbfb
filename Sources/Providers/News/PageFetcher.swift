import Feeds
import FoundationEssentials
import Reactive

/// Fetches the article on a web page, with its later pages. An article is cached whole, under the address asked for.
@MainActor
package struct PageFetcher {
    private static let mostForwards: Int = 5

    private let client: ServiceClient

    package init(client: ServiceClient) {
        self.client = client
    }

    /// A failure's service is named after the host. When the page has no article, its message says why.
    package func page(at address: WebAddress, reach: Reach, freshness: Freshness) -> Answers<ExtractedPage> {
        Deferred { () -> Answers<ExtractedPage> in
            // The client would pass the article on as a draft before caching it, and a caller may want only one answer.
            var isDraft = false
            let article = part(at: address, reach: reach, forwardsLeft: Self.mostForwards)
                .flatMap { completing(JoinedArticle($0), from: address, reach: reach) }
                .handleEvents(receiveOutput: { _ in isDraft = true }, receiveCompletion: { _ in isDraft = false })
            return client.answers(
                assembledFrom: article, named: address, lifetime: .days(1), from: ServiceProfile(Service(of: address)),
                freshness: freshness
            )
            .filter { _ in !isDraft }
        }
        .eraseToAnyPublisher()
    }

    /// A later page that cannot be had costs only itself: the article then ends with its address.
    private func completing(_ article: JoinedArticle, from first: WebAddress, reach: Reach) -> AnyPublisher<
        ExtractedPage, ServiceError
    > {
        let soFar = Just(article.whole).setFailureType(to: ServiceError.self)
        guard let next = article.nextAddress else { return soFar }
        return part(at: next, reach: reach.onward(from: first, to: next), forwardsLeft: 0, isLaterPage: true)
            .flatMap { completing(article.adding($0), from: first, reach: reach) }
            .catch { _ in soFar }
    }

    private func part(at address: WebAddress, reach: Reach, forwardsLeft: Int, isLaterPage: Bool = false)
        -> AnyPublisher<
            ArticlePart, ServiceError
        >
    {
        content(at: address, reach: reach, isLaterPage: isLaterPage).flatMap {
            content -> AnyPublisher<ArticlePart, ServiceError> in
            switch content {
            case .article(let part): Just(part).setFailureType(to: ServiceError.self)
            case .forward(let target) where forwardsLeft > 0:
                part(at: target, reach: reach.onward(from: address, to: target), forwardsLeft: forwardsLeft - 1)
            case .forward: Fail(error: ServiceError(.forwardsEndlessly, at: address)).eraseToAnyPublisher()
            }
        }
    }

    /// Every request is made here.
    private func content(at address: WebAddress, reach: Reach, isLaterPage: Bool) -> AnyPublisher<
        PageContent, ServiceError
    > {
        if let error = ExtractionError(ruledOutBy: address) {
            return Fail(error: ServiceError(error, at: address)).eraseToAnyPublisher()
        }

        var endpoint = Endpoint(address, lifetime: nil, json: PageContent.self) { $0 }
        endpoint.extractBody = { response in
            do throws(ExtractionError) {
                let content = try Extractor.content(of: response, isLaterPage: isLaterPage)
                return .success((try? JSONEncoder().encode(content)) ?? Data())
            } catch {
                return .failure(ServiceError(error, at: address))
            }
        }
        endpoint.request.headers["Accept"] = "text/html, application/xhtml+xml, */*;q=0.5"
        endpoint.request.reach = reach
        endpoint.request.bodyLimit = HTMLLimit.mostBytes
        return client.answers(to: endpoint, from: ServiceProfile(Service(of: address)), freshness: .recent).map(\.value)
    }
}

extension Service {
    fileprivate init(of address: WebAddress) {
        self.init(name: address.host.droppingWWW, credit: address.host.droppingWWW)
    }
}

extension ServiceError {
    fileprivate init(_ error: ExtractionError, at address: WebAddress) {
        self.init(.unreadableAnswer, service: Service(of: address), message: error.message)
    }
}
