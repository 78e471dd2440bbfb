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
    let writer: ArticleWriter
    let now: Date
    /// Where an item with no date is sorted, if not at `now`.
    var undatedPlace: Date?

    private var database: Connection { writer.database }

    /// Reads the feed's stored items, newest first.
    func all() throws -> [StoredItem] {
        try items(where: "TRUE")
    }

    /// Reads the stored items that some imported ones could be or be named after. A feed may have too many to read
    /// them all for each batch.
    func items(bearingOn imported: [FetchedItem]) throws -> [StoredItem] {
        let stated = imported.map(\.fingerprint)
        let (guids, links) = (SQL(selecting: stated.compactMap(\.guid)), SQL(selecting: stated.compactMap(\.link)))
        let (titles, pages) = (SQL(selecting: stated.map(\.title)), try SQL(selecting: imported.compactMap(\.page)))
        let areRelayed = stated.contains(where: \.isRelayed)
        return try items(
            where: """
                (guid_digest IN (\(guids)) OR (guid_digest IS NULL AND title_digest IN (\(titles)))
                OR ((details_digest <> 0 OR guid_digest IS NULL OR \(areRelayed)) AND (title_digest IN (\(titles)) OR link_digest IN (\(links))))
                OR +listings.position IN (SELECT position FROM stories WHERE id IN (\(pages))))
                """)
    }

    func lists(_ id: String) throws -> Bool {
        try database.hasRows("SELECT 1 FROM listings JOIN stories USING (position) WHERE feed = \(feed) AND id = \(id)")
    }

    private func items(where condition: SQL) throws -> [StoredItem] {
        let query: SQL = """
            SELECT position, id, is_dropped, guid_digest, link_digest, title_digest, text_digest, details_digest,
                stated_date
            FROM listings JOIN stories USING (position) WHERE feed = \(feed) AND \(condition) ORDER BY position DESC
            """
        return try database.rows(query) { row in
            StoredItem(
                position: row.integer(), articleID: row.text(), isDropped: row.flag(),
                fingerprint: Fingerprint(
                    guid: row.optionalInteger(), link: row.optionalInteger(), title: row.integer(),
                    text: row.integer(), details: row.integer(), date: row.date()))
        }
    }

    /// Stores a new or changed item, and returns whether its article is new to the library. Another feed's text
    /// is replaced only by an item that `completes` it.
    @discardableResult
    func store(_ indexed: IndexedArticle, fingerprint: Fingerprint, completes: Bool = false) throws -> Bool {
        let source = feedName ?? indexed.article.source
        let existing = try writer.find(indexed.article.id)
        if let existing, existing.owner != feed {
            try database.run("UPDATE stories SET is_shared = TRUE WHERE position = \(existing.position)")
        }
        if let existing, try completes || mayReplace(existing, id: indexed.article.id) {
            try writer.replace(at: existing.position, with: restoreSavedText(in: indexed))
            try database.run(
                "UPDATE stories SET owner = \(feed), source = \(source) WHERE position = \(existing.position)")
        }
        let isReturning =
            try existing == nil && PrunedArticles(database: database).noteReturn(of: indexed.article.id)
        let position =
            try existing?.position
            ?? writer.insert(indexed, source: source, owner: feed, now: now, undatedPlace: undatedPlace)

        // A service sends a page at a time and never says what it has dropped, so its rows count as dropped at once.
        try database.run(
            """
            INSERT INTO listings (feed, position, source, since, is_dropped, guid_digest, link_digest,
                title_digest, text_digest, details_digest, stated_date)
            VALUES (\(feed), \(position), \(source), \(now), \(feedName == nil), \(fingerprint.guid), \(fingerprint.link),
                \(fingerprint.title), \(fingerprint.text), \(fingerprint.details), \(fingerprint.date))
            ON CONFLICT (feed, position) DO UPDATE SET source = excluded.source, since = excluded.since,
                is_dropped = excluded.is_dropped,
                guid_digest = excluded.guid_digest, link_digest = excluded.link_digest,
                title_digest = excluded.title_digest, text_digest = excluded.text_digest,
                details_digest = excluded.details_digest, stated_date = excluded.stated_date
            """)
        return existing == nil && !isReturning
    }

    func setDropped(_ isDropped: Bool, _ item: StoredItem) throws {
        guard item.isDropped != isDropped else { return }
        try database.run(
            """
            UPDATE listings SET is_dropped = \(isDropped), since = \(now)
            WHERE feed = \(feed) AND position = \(item.position)
            """)
    }

    /// A feed's text is its own to change, and is kept before a service's excerpt.
    private func mayReplace(_ existing: ArticleWriter.Existing, id: String) throws -> Bool {
        guard let owner = existing.owner else {
            let saved = SavedArticles(database: database)
            return try !saved.contains(id) || saved.isCopy(id, from: feed)
        }
        return owner == feed || (feedName != nil && existing.isOwnedByService)
    }

    /// A saved article follows its publisher's headline, but keeps the text that was saved.
    private func restoreSavedText(in indexed: IndexedArticle) throws -> IndexedArticle {
        guard let body = try SavedArticles(database: database).copy(of: indexed.article.id)?.article.body else {
            return indexed
        }
        var article = indexed.article
        article.body = body
        return IndexedArticle(article)
    }
}
