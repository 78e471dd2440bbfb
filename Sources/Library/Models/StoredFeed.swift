import Feeds
import FoundationEssentials

/// A feed that the library knows, followed or not.
package struct StoredFeed: Identifiable, Hashable, Sendable {
    /// Made from the address that it was first known by, and the same after it moves.
    package var id: FeedID
    /// The keys of every address that it has had.
    package var keys: Set<FeedID>
    package var address: WebAddress
    /// The user's name for it, else the catalogue's, else its own, else its host.
    package var title: String
    package var site: WebAddress?
    package var summary: String?
    package var folders: [[String]]
    package var isFollowed: Bool
    package var unread: Int
    package var lastSuccess: Date?
    /// Why the last attempt failed, if it did.
    package var failure: ServiceError?
    var hasTitle: Bool

    /// The feed as a subscription list holds it.
    package var listed: ListedFeed {
        ListedFeed(address: address, title: hasTitle ? title : nil, site: site, folders: folders)
    }
}

/// The outcome of following some feeds.
package struct Followed: Sendable {
    /// How many were not followed before.
    package var added: Int
    package var undo: Undo
}
