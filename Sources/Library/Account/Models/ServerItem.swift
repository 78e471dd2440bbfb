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

    func has(_ mark: SyncedMark) -> Bool {
        mark == .read ? isRead : isStarred
    }
}
