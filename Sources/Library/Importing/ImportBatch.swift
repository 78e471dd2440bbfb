import Feeds

/// As many of another reader's articles as one transaction stores.
package struct ImportBatch: Sendable {
    struct Entry: Sendable {
        var item: FetchedItem
        /// What the other reader knows the article by.
        var key: String
        var isRead: Bool
        var isDeleted: Bool
        /// An article that has any is saved too.
        var tags: [TagName]
    }

    /// The entries of one feed, oldest first.
    struct Part: Sendable {
        var address: WebAddress
        var title: String?
        var site: WebAddress?
        var entries: [Entry]
    }

    var parts: [Part]
}

/// What an import has come to so far.
package struct ImportTally: Equatable, Sendable {
    package var added: Int = 0
    /// How many of the added articles are unread.
    package var unread: Int = 0
    /// How many articles the library had already, or had pruned.
    package var known: Int = 0
    package var saved: Int = 0
    package var deleted: Int = 0

    package var done: Int { added + known + deleted }

    package init() {}

    package static func + (first: ImportTally, second: ImportTally) -> ImportTally {
        var sum = first
        sum.added += second.added
        sum.unread += second.unread
        sum.known += second.known
        sum.saved += second.saved
        sum.deleted += second.deleted
        return sum
    }
}
