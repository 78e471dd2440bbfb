import FoundationEssentials

/// When the user last looked at Today, and how far back it then reached.
struct TodayVisit: Identifiable, Equatable, Codable, Sendable {
    /// Coming back sooner than this is part of the same visit, so a glance does not use up the news.
    private static let gap: TimeInterval = 3 * 3_600
    private static let day: TimeInterval = 86_400
    private static let longestReach: TimeInterval = 7 * day

    private(set) var id: String = "today"
    private(set) var since: Date
    private(set) var seenAt: Date
    /// When the user last said that they had done with it.
    private(set) var doneAt: Date?

    /// The visit that the user makes now. The first reaches back a day, and so does one after the clock was set back.
    init(after last: TodayVisit?, at now: Date) {
        seenAt = now
        guard let last, last.seenAt < now + Self.day else {
            since = now - Self.day
            return
        }
        since = max(now > last.seenAt + Self.gap ? last.seenAt : last.since, now - Self.longestReach)
        doneAt = last.doneAt
    }

    /// A visit that reaches back to a date of the user's choosing.
    init(since: Date, at now: Date) {
        self.since = since
        seenAt = now
    }

    init(doneAt now: Date) {
        (since, seenAt, doneAt) = (now, now, now)
    }
}
