import FoundationEssentials

/// Weighs this machine's clock against the `Date` that the feeds' servers send.
struct ClockCheck {
    /// Clocks that differ by less than this agree, for the library's purposes.
    private static let tolerance: TimeInterval = 3_600
    private static let day: TimeInterval = 86_400
    private static let wrongYear: TimeInterval = 360 * day

    let database: Connection
    let now: Date

    /// The time of an answer. A cache may repeat an old date, so only a server that is ahead is believed.
    static func time(now: Date, serverDate: Date?) -> Date {
        guard let serverDate, serverDate > now + tolerance else { return now }
        return serverDate
    }

    /// Whether the clock is about a year or more ahead of every server that has just answered.
    func isInWrongYear() throws -> Bool {
        try leads().min().map { $0 >= Self.wrongYear } ?? false
    }

    /// Brings back to the present what was stamped by a clock that ran ahead, once a server agrees with this one.
    func mendFutureDates() throws {
        guard try leads().contains(where: { abs($0) < Self.tolerance }) else { return }
        let future = now + Self.day
        try ArticleWriter.write(to: database) { try $0.moveArticles(after: future, to: now) }
        try database.run("UPDATE listings SET since = \(now) WHERE is_dropped AND since > \(future)")
        try database.run(
            "UPDATE read_marks SET read_at = \(now) WHERE id IN (SELECT id FROM stories WHERE read_at > \(future))")
        try database.run("UPDATE stories SET read_at = \(now) WHERE read_at > \(future)")
    }

    /// How far the clock was ahead of each server that has just answered, in seconds.
    private func leads() throws -> [TimeInterval] {
        let query: SQL = """
            SELECT last_success - server_date FROM feeds
            WHERE server_date IS NOT NULL AND last_success BETWEEN \(now - Self.tolerance) AND \(now)
            """
        return try database.rows(query) { TimeInterval($0.integer()) }
    }
}
