import FoundationEssentials
import Search

/// The moments that a query's ages and states are reckoned from.
struct QueryTime {
    let now: Date
    /// An article that was read since then still counts as unread.
    let holdsRowsSince: Date

    /// A query that was not asked at any particular time is answered for the present, and holds no rows.
    init(askedAt: Date? = nil, in database: Connection) {
        now = askedAt ?? database.now
        holdsRowsSince = askedAt ?? .distantFuture
    }

    func position(of date: QueryDate) -> Int64 {
        ArticlePosition.first(at: date.date(at: now))
    }
}
