import Reactive

/// Finds the feed that someone means by the address of a feed or of a web page.
@MainActor
package struct FeedFinder {
    private typealias FeedPublisher = AnyPublisher<FoundFeed, ServiceError>

    private enum Content: Sendable {
        case feed(FoundFeed)
        case page(FeedCandidates)
    }

    private nonisolated static let timeout: Duration = .seconds(15)
    private static let forwardLimit: Int = 3
    /// A server that speaks only http may meet a TLS handshake with silence.
    private static let timeoutBeforeFallback: Duration = .seconds(4)

    private let transport: any HTTPTransport
    private let worker: any Worker

    package init(transport: any HTTPTransport, worker: any Worker) {
        self.transport = transport
        self.worker = worker
    }

    /// Emits one feed, which has been fetched and parsed. A failure's `message` is the whole explanation.
    package func find(_ typed: String) -> AnyPublisher<FoundFeed, ServiceError> {
        guard let typed = TypedAddress(typed) else {
            let advice =
                typed.withoutLogins == typed
                ? "Give a feed or a home page, such as example.org/feed.xml."
                : "In a user name or password, write @ / # ? as %40 %2F %23 %3F. Begin the address with https://."
            let message = "That is not a web address. " + advice
            return failure(
                ServiceError(.refusedRequest, service: Service(name: "The site", credit: ""), message: message))
        }
        return firstAnswer(from: typed)
            .flatMap { address, response in content(of: response, askedAt: address) }
            .flatMap { feed(in: $0, from: typed.address, forwardsLeft: Self.forwardLimit) }
    }

    /// A page that names no feed may forward to one, or to a page that does.
    private func feed(in content: Content, from page: WebAddress, forwardsLeft: Int) -> FeedPublisher {
        switch content {
        case .feed(let feed):
            return success(feed)
        case .page(let candidates):
            guard candidates.named.isEmpty, forwardsLeft > 0, let target = candidates.refresh else {
                return firstFeed(among: candidates, from: page)
            }
            return fetch(target, reach: candidates.reach)
                .flatMap { self.content(of: $0, askedAt: target) }
                .flatMap { feed(in: $0, from: target, forwardsLeft: forwardsLeft - 1) }
                .catch { _ in firstFeed(among: candidates, from: page) }
        }
    }

    private func firstAnswer(from typed: TypedAddress) -> AnyPublisher<(WebAddress, HTTPResponse), ServiceError> {
        guard let fallback = typed.fallback else { return fetch(typed.address).map { (typed.address, $0) } }
        return fetch(typed.address, timeout: Self.timeoutBeforeFallback)
            .map { (typed.address, $0) }
            .catch { _ in fetch(fallback).map { (fallback, $0) } }
    }

    /// Tries the candidates one at a time, and stops at the first that gives a feed.
    private func firstFeed(among candidates: FeedCandidates, from page: WebAddress) -> FeedPublisher {
        guard let named = candidates.named.first else {
            let message = "That page names no feed, and there is none in the usual places. Give the feed's own address."
            let error = ServiceError(.unreadableAnswer, service: Self.service(at: page), message: message)
            return firstFeed(among: candidates.all[...], reach: candidates.reach, otherwise: error)
        }
        return feed(at: named, reach: candidates.reach).catch { error in
            var error = error
            error.message =
                "That page names the feed \(named.withoutLogin), which failed. \(error.message ?? error.cause)"
            return firstFeed(among: candidates.all.dropFirst(), reach: candidates.reach, otherwise: error)
        }
    }

    private func firstFeed(among addresses: ArraySlice<WebAddress>, reach: Reach, otherwise error: ServiceError)
        -> FeedPublisher
    {
        guard let address = addresses.first else { return failure(error) }
        return feed(at: address, reach: reach).catch { miss in
            // A host that has stopped answering, or has asked for a rest, is not tried again.
            let isWorthAsking = [.refusedRequest, .unreadableAnswer, .serverFault].contains(miss.kind)
            let rest = addresses.dropFirst().filter { isWorthAsking || $0.origin != address.origin }
            return firstFeed(among: rest[...], reach: reach, otherwise: isWorthAsking || !rest.isEmpty ? error : miss)
        }
    }

    private func feed(at address: WebAddress, reach: Reach) -> FeedPublisher {
        fetch(address, reach: reach)
            .flatMap { content(of: $0, askedAt: address) }
            .flatMap { content -> FeedPublisher in
                if case .feed(let feed) = content { return success(feed) }
                let message = "It is a web page, not a feed."
                return failure(ServiceError(.unreadableAnswer, service: Self.service(at: address), message: message))
            }
    }

    private func fetch(
        _ address: WebAddress, reach: Reach = .anywhere, timeout: Duration = FeedFinder.timeout
    ) -> AnyPublisher<HTTPResponse, ServiceError> {
        var request = HTTPRequest(address, timeout: timeout)
        request.reach = reach
        return transport.publisher(for: request)
            .mapError { ServiceError($0, service: Self.service(at: address)) }
    }

    private func content(of response: HTTPResponse, askedAt address: WebAddress) -> AnyPublisher<Content, ServiceError>
    {
        worker.run { Self.read(response, askedAt: address) }
    }

    private nonisolated static func read(
        _ response: HTTPResponse, askedAt address: WebAddress
    ) -> Result<Content, ServiceError> {
        if let error = ServiceError(feed: response, service: service(at: address)) { return .failure(error) }
        do {
            let type = response.headers["Content-Type"]
            let feed = try FeedParser.parse(response.body, contentType: type, address: response.address)
            let permanentAddress =
                response.hasMovedPermanently ? response.address.inheritingLogin(from: address) : address
            let listed = ListedFeed(address: permanentAddress, title: feed.title, site: feed.link)
            return .success(.feed(FoundFeed(feed: listed, answer: response)))
        } catch {
            if error.isWebPage { return .success(.page(FeedCandidates(page: response, askedAt: address))) }
            return .failure(ServiceError(.unreadableAnswer, service: service(at: address), message: error.message))
        }
    }

    private nonisolated static func service(at address: WebAddress) -> Service {
        Service(name: address.host, credit: address.host)
    }

    private func success(_ feed: FoundFeed) -> FeedPublisher {
        Just(feed).setFailureType(to: ServiceError.self).eraseToAnyPublisher()
    }

    private func failure(_ error: ServiceError) -> FeedPublisher {
        Fail(error: error).eraseToAnyPublisher()
    }
}
