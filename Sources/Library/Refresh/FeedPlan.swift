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
    var headers: ExtraHeaders?
    var options: FeedOptions = FeedOptions()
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
        request.extraHeaders = self.headers?.fields(for: address) ?? [:]
        return request
    }

    /// The plan of a feed that the user has asked for by name, which neither a pause nor an interval holds back.
    var askedByName: FeedPlan {
        var plan = self
        plan.options = FeedOptions()
        return plan
    }

    /// A feed that has just answered is not failing or paused, whatever it was before. One with extra headers is asked
    /// again, because it was found without them and may have held back its texts.
    func answered(by answer: HTTPResponse) -> FeedPlan {
        var plan = askedByName
        (plan.answer, plan.failure) = (headers == nil ? answer : nil, nil)
        return plan
    }

    func isDue(_ freshness: Freshness, now: Date) -> Bool {
        guard !options.isPaused else { return false }
        if let end = failure?.retryDate {
            return end <= now || end > now + Self.longestPause
        }
        if failure?.kind == .gone, freshness != .latest { return false }
        guard failure?.isUnreachable != true else { return true }
        guard options.interval == nil else { return hasWaitedOwnInterval(now: now) }
        guard freshness != .latest, let lastAttempt else { return true }
        let asked = failure == nil ? min(lifetime, Self.longestPause) : 0
        let interval = freshness == .recent ? max(asked, Self.freshInterval) : asked
        return !(0..<interval).contains(now.timeIntervalSince(lastAttempt))
    }

    /// A little is let off, or a refresh that cron starts each hour would fetch an hourly feed every second time.
    func hasWaitedOwnInterval(now: Date) -> Bool {
        guard let interval = options.interval, let lastAttempt else { return true }
        let wait = interval - min(interval / 20, .minutes(1))
        return !(0..<max(0, wait.timeInterval)).contains(now.timeIntervalSince(lastAttempt))
    }
}

extension FeedPlan {
    fileprivate static let hasOwnInterval: SQL = "refresh_interval IS NOT NULL AND NOT is_paused"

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

    /// A synced feed has no plan, because its server fetches it.
    fileprivate static func plans(where condition: SQL, in database: Connection) throws -> [FeedPlan] {
        let query: SQL = """
            SELECT address, name, key, etag, last_modified, last_attempt, \(ServiceError.columns), user, password,
                \(ExtraHeaders.columns), \(FeedOptions.columns), max(coalesce(time_to_live, 0), coalesce(max_age, 0))
            FROM \(FeedTable.withSecrets) WHERE \(condition) AND NOT \(FeedTable.isSynced)
            """
        let plans = try database.rows(query) { row -> FeedPlan? in
            guard let address = row.address() else { return nil }
            let name = row.text()
            return FeedPlan(
                feedID: FeedID(key: row.text()), address: address, name: name, etag: row.optionalText(),
                lastModified: row.optionalText(), lastAttempt: row.date(),
                failure: ServiceError(from: &row, feedName: name), login: row.login(),
                headers: ExtraHeaders(from: &row), options: FeedOptions(from: &row),
                lifetime: TimeInterval(row.integer()))
        }
        return plans.compactMap(\.self)
    }
}

extension Library {
    /// Reads whether any feed that is not paused has an interval of its own.
    package func hasOwnIntervals() -> Call<Bool> {
        read(on: counter) { try $0.hasRows("SELECT 1 FROM feeds WHERE \(FeedPlan.hasOwnInterval)") }
    }

    func plans(in scope: ArticleFilter.Scope) -> Call<[FeedPlan]> {
        read(on: writer) { try FeedPlan.plans(where: scope.feedCondition(), in: $0) }
    }

    func plansWithOwnIntervals() -> Call<[FeedPlan]> {
        read(on: writer) { try FeedPlan.plans(where: FeedPlan.hasOwnInterval, in: $0) }
    }
}
