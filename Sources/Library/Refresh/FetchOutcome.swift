import Feeds
import FoundationEssentials

/// A feed that was fetched and parsed.
struct FetchedFeed: Sendable {
    var title: String?
    var site: WebAddress?
    var summary: String?
    var items: [FetchedItem]
    var isCutShort: Bool
    var etag: String?
    var lastModified: String?
    var timeToLive: Duration?
    var delivery: Delivery
}

/// What came of asking for a feed.
enum FetchOutcome: Sendable {
    case fetched(FetchedFeed)
    case unchanged(Delivery)
    case failed(ServiceError)

    var itemCount: Int {
        guard case .fetched(let feed) = self else { return 0 }
        return feed.items.count
    }

    var delivery: Delivery? {
        switch self {
        case .fetched(let feed): feed.delivery
        case .unchanged(let delivery): delivery
        case .failed: nil
        }
    }

    var failure: ServiceError? {
        guard case .failed(let error) = self else { return nil }
        return error
    }

    /// The outcome of an answer that has nothing to parse, or nil for one that has.
    init?(statusOf response: HTTPResponse, plan: FeedPlan, now: Date) {
        guard var error = ServiceError(feed: response, service: plan.service) else { return nil }
        if response.status == 410 {
            error.kind = .gone
            error.message = "The feed has gone for good (status 410), and is fetched only when you ask."
        }
        if response.status == 429 || response.status == 503, let date = response.retryDate(now: now) {
            let end = min(date, now + FeedPlan.longestPause)
            error.kind = .rateLimited(until: end)
            error.message = "The server asks to be left alone until \(end.iso8601) (status \(response.status))."
        }
        self = response.status == 304 && plan.isConditional ? .unchanged(Delivery(of: response)) : .failed(error)
    }

    init(parsing response: HTTPResponse, plan: FeedPlan) {
        do {
            // A private feed may write its login into its own links.
            let feed = try FeedParser.parse(
                plan.login?.removed(fromAddressesIn: response.body) ?? response.body,
                contentType: response.headers["Content-Type"], address: response.address)
            // With the validators of a part, the rest would never be sent. A validator that cannot go in a header would
            // fail every later request.
            func validator(_ name: String) -> String? {
                response.headers[name].flatMap { feed.isCutShort || $0.hasControlCharacters ? nil : $0 }
            }
            self = .fetched(
                FetchedFeed(
                    title: feed.title, site: feed.link?.withoutLogin, summary: feed.summary,
                    items: FetchedItem.distinct(in: feed),
                    isCutShort: feed.isCutShort, etag: validator("ETag"), lastModified: validator("Last-Modified"),
                    timeToLive: feed.timeToLive, delivery: Delivery(of: response)))
        } catch {
            let message = error.message + (error.isWebPage ? " It may be a login page." : "")
            self = .failed(ServiceError(.unreadableAnswer, service: plan.service, message: message))
        }
    }
}
