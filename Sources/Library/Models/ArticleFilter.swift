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
        /// One feed's articles, and the newest of any others that match.
        case watch(FeedID, SearchText)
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
    package var search: SearchText
    /// If this is set, the list holds only unread articles and those read since then, so that rows do not vanish as
    /// they are read.
    package var unreadSince: Date?
    /// Whether the list holds what mutes would hide. The saved articles' always does.
    package var includesMuted: Bool

    package init(_ scope: Scope, search: SearchText = .empty, unreadSince: Date? = nil) {
        self.scope = scope
        self.search = search
        self.unreadSince = unreadSince
        includesMuted = scope == .saved
    }
}
