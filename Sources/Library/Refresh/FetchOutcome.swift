import Feeds
import Foundation

/// A feed that was fetched and parsed.
struct FetchedFeed: Sendable {
    var title: String?
    var site: WebAddress?
    var summary: String?
    var items: [FeedItem]
    var etag: String?
    var lastModified: String?
    /// Where it has moved for good.
    var newAddress: WebAddress?
}

/// What came of asking for a feed.
enum FetchOutcome: Sendable {
    case fetched(FetchedFeed)
    case unchanged
    case failed(ServiceError)

    var itemCount: Int {
        guard case .fetched(let feed) = self else { return 0 }
        return feed.items.count
    }

    var failure: ServiceError? {
        guard case .failed(let error) = self else { return nil }
        return error
    }

    /// The outcome of an answer that has nothing to parse, or nil for one that has.
    init?(statusOf response: HTTPResponse, plan: FeedPlan, now: Date) {
        guard var error = ServiceError(status: response.status, service: plan.service) else { return nil }
        if response.status == 429 || response.status == 503, let date = response.retryDate(now: now) {
            error.kind = .rateLimited(until: min(date, now + FeedPlan.longestPause))
        }
        self = response.status == 304 && plan.isConditional ? .unchanged : .failed(error)
    }

    init(parsing response: HTTPResponse, plan: FeedPlan) {
        do {
            let headers = response.headers
            let feed = try FeedParser.parse(
                response.body, contentType: headers["Content-Type"], address: response.address)
            self = .fetched(
                FetchedFeed(
                    title: feed.title, site: feed.link, summary: feed.summary, items: FeedItem.distinct(in: feed),
                    etag: headers["ETag"], lastModified: headers["Last-Modified"],
                    newAddress: response.hasMovedPermanently ? response.address : nil))
        } catch {
            self = .failed(ServiceError(.unreadableAnswer, service: plan.service, message: error.message))
        }
    }
}
