import Reactive

/// Finds the feed that someone means by the address of a feed or of a web page, or by an account's name.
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
        if let lead = FeedLead(typed) { return follow(lead, reach: .anywhere) }
        guard let typed = TypedAddress(typed) else {
            let advice =
                if FeedLead("@" + typed) != nil {
                    "For an account on Mastodon or the like, begin with @, as in @name@example.org."
                } else if typed.withoutLogins == typed {
                    "Give a feed or a home page, such as example.org/feed.xml."
                } else {
                    "In a user name or password, write @ / # ? as %40 %2F %23 %3F. Begin the address with https://."
                }
            return refusal("That is not a web address. " + advice)
        }
        return firstAnswer(from: typed)
            .flatMap { address, response in content(of: response, askedAt: address) }
            .flatMap { feed(in: $0, from: typed.address, forwardsLeft: Self.forwardLimit) }
    }

    /// Fetches and parses one of the other feeds that were found.
    package func find(_ choice: FeedChoice) -> AnyPublisher<FoundFeed, ServiceError> {
        feed(at: choice.address, reach: choice.reach)
    }

    private func follow(_ lead: FeedLead, reach: Reach) -> FeedPublisher {
        switch lead {
        case .feeds(let choices):
            guard let first = choices.first else { return refusal("That site has no feed.") }
            let choices = choices.map { FeedChoice(address: $0.address, title: $0.title, reach: reach) }
            return feed(at: first.address, reach: reach).map { $0.offering(choices) }
        case .alias(let address):
            return feed(at: address, reach: reach).map { found in
                var feed = found.feed
                if found.answer.address.origin == address.origin { feed.address = found.answer.address }
                return FoundFeed(feed: feed, answer: found.answer)
            }
        case .page(let address):
            return search(address, reach: reach, forwardsLeft: Self.forwardLimit)
        case .lookup(let address, let read):
            return fetch(address, reach: reach).flatMap { answer -> FeedPublisher in
                if let error = ServiceError(answer, service: Self.service(at: address)) { return failure(error) }
                return worker.value { read(answer) }.flatMap { follow($0, reach: answer.onwardReach) }
            }
        case .either(let first, let second):
            return follow(first, reach: reach).catch {
                $0.allowsAnotherTry ? follow(second, reach: reach) : failure($0)
            }
        case .deadEnd(let reason):
            return refusal(reason)
        }
    }

    private func search(_ address: WebAddress, reach: Reach, forwardsLeft: Int) -> FeedPublisher {
        fetch(address, reach: reach)
            .flatMap { content(of: $0, askedAt: address) }
            .flatMap { feed(in: $0, from: address, forwardsLeft: forwardsLeft) }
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
            return search(target, reach: candidates.reach, forwardsLeft: forwardsLeft - 1)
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
            return firstFeed(among: candidates.all[...], of: candidates, otherwise: error)
        }
        return feed(at: named, of: candidates).catch { error in
            var error = error
            error.message =
                "That page names the feed \(named.withoutLogin), which failed. \(error.message ?? error.cause)"
            return firstFeed(among: candidates.all.dropFirst(), of: candidates, otherwise: error)
        }
    }

    private func firstFeed(
        among addresses: ArraySlice<WebAddress>, of candidates: FeedCandidates, otherwise error: ServiceError
    ) -> FeedPublisher {
        guard let address = addresses.first else { return failure(error) }
        return feed(at: address, of: candidates).catch { miss in
            let rest = addresses.dropFirst().filter { miss.allowsAnotherTry || $0.origin != address.origin }
            let cause = miss.allowsAnotherTry || !rest.isEmpty ? error : miss
            return firstFeed(among: rest[...], of: candidates, otherwise: cause)
        }
    }

    private func feed(at address: WebAddress, of candidates: FeedCandidates) -> FeedPublisher {
        feed(at: address, reach: candidates.reach).map { $0.offering(candidates.choices(from: address)) }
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

    private func refusal(_ message: String) -> FeedPublisher {
        failure(ServiceError(.refusedRequest, service: Service(name: "The site", credit: ""), message: message))
    }
}

extension ServiceError {
    /// A host that has stopped answering, or has asked for a rest, is not tried again.
    fileprivate var allowsAnotherTry: Bool {
        [.refusedRequest, .unreadableAnswer, .serverFault].contains(kind)
    }
}
