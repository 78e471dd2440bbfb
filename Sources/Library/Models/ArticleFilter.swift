import FoundationEssentials
import Search

/// Which articles a list holds.
package struct ArticleFilter: Hashable, Sendable {
    package enum Scope: Hashable, Sendable {
        /// The followed feeds that are not hidden from the combined list.
        case following
        /// The followed feeds in a folder, or in any folder inside it.
        case folder([String])
        case feeds([FeedID])
        /// What the web gave for a query's plain words, if it meets the rest, and the newest of any others that match.
        case watch(FeedID, Query)
        case tag(String)
        case saved
        case everything
    }

    package enum Order: String, Hashable, Codable, Sendable {
        case newestFirst, oldestFirst
    }

    package var scope: Scope
    package var order: Order = .newestFirst
    /// If this is set, the list is cut down to the articles at these positions.
    package var positions: ClosedRange<Int64>?
    /// A plain search, in which the query language's forms are just text.
    package var search: SearchText
    package var query: Query
    /// When the list was asked for. If this is set, `is:unread` keeps the articles read since then and ages count back
    /// from then, so that no row vanishes while the list is shown.
    package var askedAt: Date?
    /// If this is set, the list holds only unread articles and those read since then, so that rows do not vanish as
    /// they are read.
    package var unreadSince: Date?
    /// If this is set, each group is one row, which has the place and the lead that it had at this date.
    package var groupsAsOf: Date?
    /// Whether the list holds what mutes would hide. The saved articles' always does.
    package var includesMuted: Bool

    var condition: Condition { Condition(allOf: [Query(search).condition, query.condition]) }

    package init(
        _ scope: Scope, search: SearchText = .empty, query: Query = .empty, askedAt: Date? = nil,
        unreadSince: Date? = nil
    ) {
        self.scope = scope
        self.search = search
        self.query = query
        self.askedAt = askedAt
        self.unreadSince = unreadSince
        includesMuted = scope == .saved
    }
}
