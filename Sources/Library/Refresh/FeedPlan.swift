import Feeds
import FoundationEssentials

/// What the library knows of a feed that bears on fetching it.
struct FeedPlan: Sendable {
    /// How long an attempt counts as recent.
    static let freshInterval: TimeInterval = 15 * 60
    /// The longest that a feed is left alone, which bounds the harm of a wild `Retry-After`, or of a clock that was
    /// wrong.
    static let longestPause: TimeInterval = 86_400
    private static let accepted: String =
        "application/atom+xml, application/rss+xml, application/feed+json, application/xml;q=0.9, */*;q=0.8"

    var feedID: FeedID
    var address: WebAddress
    var name: String
    var etag: String?
    var lastModified: String?
    var lastAttempt: Date?
    var failure: ServiceError?
    var login: Login?
    /// How long the publisher asks to be left between polls.
    var lifetime: TimeInterval = 0
    /// An answer that is at hand already, from finding the feed.
    var answer: HTTPResponse?

    var service: Service { Service(feedName: name) }
    var isConditional: Bool { etag != nil || lastModified != nil }

    var request: HTTPRequest {
        let headers = ["Accept": Self.accepted, "If-None-Match": etag, "If-Modified-Since": lastModified]
        var request = HTTPRequest(address.withoutLogin, headers: headers.compactMapValues(\.self))
        request.login = login
        return request
    }

    /// A feed that has just answered is not failing or paused, whatever it was before.
    func answered(by answer: HTTPResponse) -> FeedPlan {
        var plan = self
        (plan.answer, plan.failure) = (answer, nil)
        return plan
    }

    func isDue(_ freshness: Freshness, now: Date) -> Bool {
        if let end = failure?.retryDate {
            return end <= now || end > now + Self.longestPause
        }
        if failure?.kind == .gone { return freshness == .latest }
        guard freshness != .latest, failure?.isUnreachable != true, let lastAttempt else { return true }
        let asked = failure == nil ? min(lifetime, Self.longestPause) : 0
        let interval = freshness == .recent ? max(asked, Self.freshInterval) : asked
        return !(0..<interval).contains(now.timeIntervalSince(lastAttempt))
    }
}

extension FeedPlan {
    static func followed(in database: Connection) throws -> [FeedPlan] {
        try plans(where: "is_followed", in: database)
    }

    static func rateLimited(in database: Connection) throws -> [FeedPlan] {
        try plans(where: "failure_kind = 'rate-limited'", in: database)
    }

    /// Registers the feeds that are new to the library. Two addresses of one feed give one plan.
    static func preparePlans(for feeds: [ListedFeed], in database: Connection) throws -> [FeedPlan] {
        var seen: Set<Int64> = []
        return try feeds.flatMap { feed -> [FeedPlan] in
            let id = try FeedTable(database: database).register(feed)
            guard seen.insert(id).inserted else { return [] }
            if let name = feed.name {
                try database.run("UPDATE feeds SET listed_title = \(name) WHERE id = \(id)")
            }
            return try plans(where: "id = \(id)", in: database).map { plan in
                var plan = plan
                if feed.address.origin.sharesLogin(with: plan.address.origin) {
                    plan.login = plan.login ?? feed.address.login
                }
                return plan
            }
        }
    }

    private static func plans(where condition: SQL, in database: Connection) throws -> [FeedPlan] {
        let query: SQL = """
            SELECT address, name, key, etag, last_modified, last_attempt, \(ServiceError.columns), user, password,
                max(coalesce(time_to_live, 0), coalesce(max_age, 0))
            FROM feeds LEFT JOIN logins ON logins.feed = feeds.id WHERE \(condition)
            """
        let plans = try database.rows(query) { row -> FeedPlan? in
            guard let address = row.address() else { return nil }
            let name = row.text()
            return FeedPlan(
                feedID: FeedID(key: row.text()), address: address, name: name, etag: row.optionalText(),
                lastModified: row.optionalText(), lastAttempt: row.date(),
                failure: ServiceError(from: &row, feedName: name), login: row.login(),
                lifetime: TimeInterval(row.integer()))
        }
        return plans.compactMap(\.self)
    }
}
