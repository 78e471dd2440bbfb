import Feeds
import FoundationEssentials

/// The hosts that have asked to be left alone. What a host answered for one feed holds for all of its feeds.
struct HostPauses {
    private let now: Date
    private let refused: [String: [FeedPlan]]

    /// `refused` are the feeds whose last answer was a rate limit.
    init(refused: [FeedPlan], now: Date) {
        self.now = now
        let recent = refused.filter { ($0.lastAttempt ?? .distantPast) > now - FeedPlan.longestPause }
        self.refused = Dictionary(grouping: recent, by: \.address.host)
    }

    /// The hosts that have had too many requests in the last day, and so get one at a time.
    var strictHosts: Set<String> { Set(refused.keys) }

    /// Why the feed's host may not be asked, if it may not. One that named no time is asked when the user wants.
    func failure(for plan: FeedPlan, freshness: Freshness) -> ServiceError? {
        let cause = refused[plan.address.host]?.first { other in
            if let end = other.failure?.retryDate {
                return end > now && end <= now + FeedPlan.longestPause
            }
            let age = now.timeIntervalSince(other.lastAttempt ?? .distantPast)
            return freshness != .latest && (0..<FeedPlan.freshInterval).contains(age)
        }
        return cause?.failure.map(plan.sharing)
    }
}

extension FeedPlan {
    /// The failure of another feed on the same host, as this one's.
    func sharing(_ failure: ServiceError) -> ServiceError {
        ServiceError(failure.kind, service: service, message: failure.message)
    }
}
