import Feeds

/// An item as the account's server has it now.
package struct ServerItem: Sendable {
    package let id: String
    /// The server's id for the feed. A starred item may outlive that.
    let feedID: String?
    let feedTitle: String?
    let isRead: Bool
    let isStarred: Bool
    let content: RelayedItem

    package init(id: String, feedID: String?, feedTitle: String?, isRead: Bool, isStarred: Bool, content: RelayedItem) {
        self.id = id
        self.feedID = feedID
        self.feedTitle = feedTitle?.plainLine?.shortened(to: ParsedFeed.longestName)
        self.isRead = isRead
        self.isStarred = isStarred
        self.content = content
    }

    var titleDigest: Int64 { digest(of: content.title) }
    /// The digest of the link or, with none, of the date.
    var linkDigest: Int64 { digest(of: content.link?.nonEmpty ?? content.date?.iso8601) }

    func has(_ mark: SyncedMark) -> Bool {
        mark == .read ? isRead : isStarred
    }
}
