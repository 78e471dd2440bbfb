import Feeds
import FoundationEssentials

/// The record that a feed has carried an article, which is a row of the table `listings`.
struct StoredItem {
    var position: Int64
    var articleID: String
    var isDropped: Bool
    var fingerprint: Fingerprint
}

/// The stored items of one feed, or of one of a service's lists.
struct ItemTable {
    let feed: Int64
    /// The feed's name, or nil for a service, whose articles name their own sources.
    let feedName: String?
    let stories: ArticleWriter
    let now: Date

    private var database: Connection { stories.database }

    /// Reads the feed's stored items, newest first.
    func all() throws -> [StoredItem] {
        let query: SQL = """
            SELECT position, id, is_dropped, guid_digest, link_digest, title_digest, text_digest, details_digest,
                stated_date
            FROM listings JOIN stories USING (position) WHERE feed = \(feed) ORDER BY position DESC
            """
        return try database.rows(query) { row in
            StoredItem(
                position: row.integer(), articleID: row.text(), isDropped: row.flag(),
                fingerprint: Fingerprint(
                    guid: row.optionalInteger(), link: row.optionalInteger(), title: row.integer(),
                    text: row.integer(), details: row.integer(), date: row.date()))
        }
    }

    /// Stores a new or changed item, and returns whether its article is new to the library.
    @discardableResult
    func file(_ story: IndexedArticle, fingerprint: Fingerprint) throws -> Bool {
        let source = feedName ?? story.article.source
        let found = try stories.find(story.article.id)
        if let found, found.owner != feed {
            try database.run("UPDATE stories SET is_shared = TRUE WHERE position = \(found.position)")
        }
        if let found, prefers(story, to: found) {
            try stories.replace(at: found.position, with: keepingSavedText(story))
            try database.run(
                "UPDATE stories SET owner = \(feed), source = \(source) WHERE position = \(found.position)")
        }
        let isReturning = try found == nil && Pruning(database: database, now: now).markReadIfPruned(story.article.id)
        let position = try found?.position ?? stories.insert(story, source: source, owner: feed, now: now)

        // A service sends a page at a time and never says what it has dropped, so its rows count as dropped at once.
        try database.run(
            """
            INSERT INTO listings (feed, position, source, first_seen, is_dropped, guid_digest, link_digest,
                title_digest, text_digest, details_digest, stated_date)
            VALUES (\(feed), \(position), \(source), \(now), \(feedName == nil), \(fingerprint.guid), \(fingerprint.link),
                \(fingerprint.title), \(fingerprint.text), \(fingerprint.details), \(fingerprint.date))
            ON CONFLICT (feed, position) DO UPDATE SET source = excluded.source, is_dropped = excluded.is_dropped,
                guid_digest = excluded.guid_digest, link_digest = excluded.link_digest,
                title_digest = excluded.title_digest, text_digest = excluded.text_digest,
                details_digest = excluded.details_digest, stated_date = excluded.stated_date
            """)
        return found == nil && !isReturning
    }

    func setDropped(_ isDropped: Bool, _ listing: StoredItem) throws {
        guard listing.isDropped != isDropped else { return }
        try database.run(
            "UPDATE listings SET is_dropped = \(isDropped) WHERE feed = \(feed) AND position = \(listing.position)")
    }

    /// Of two feeds' versions the fuller is kept, and a feed's is kept before a service's excerpt.
    private func prefers(_ story: IndexedArticle, to found: ArticleWriter.Found) -> Bool {
        guard let owner = found.owner, owner != feed else { return true }
        return feedName != nil && (found.isOwnedByService || story.wordCount > found.wordCount)
    }

    /// A saved article follows its publisher's headline, but keeps the text that was saved.
    private func keepingSavedText(_ story: IndexedArticle) throws -> IndexedArticle {
        guard let body = try SavedArticles(database: database).copy(of: story.article.id)?.article.body else {
            return story
        }
        var article = story.article
        article.body = body
        return IndexedArticle(article)
    }
}
