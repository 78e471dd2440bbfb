import Feeds
import FoundationEssentials

/// Writes what feeds and services answered.
struct FeedWriter {
    struct Receipt: Sendable {
        var newArticles: Int = 0
        /// This is false when a long feed has more to store, and must be offered again.
        var isComplete: Bool = true
    }

    /// About how many articles go into one transaction, which is what a mark may have to wait for.
    static let batchSize: Int = 400
    /// Each part of a long feed is matched afresh, so the number of parts is bounded.
    private static let partLimit: Int = 16

    let writer: ArticleWriter
    let now: Date

    private var database: Connection { writer.database }
    private var feeds: FeedTable { FeedTable(database: database) }

    func record(_ outcome: FetchOutcome, for feedID: FeedID) throws -> Receipt {
        guard let id = try feeds.rowID(for: feedID) else { return Receipt() }
        var receipt = Receipt()
        if case .fetched(let feed) = outcome {
            receipt = try store(feed, id: id, feedID: feedID)
        }
        if receipt.isComplete {
            try recordAttempt(id, failure: outcome.failure)
        }
        return receipt
    }

    func store(_ articles: [Article], in feedID: FeedID, givenAt date: Date) throws {
        let id = try feeds.register(feedID, address: nil)
        let table = ItemTable(feed: id, feedName: nil, writer: writer, now: now)
        let known = Dictionary(try table.all().map { ($0.articleID, $0.fingerprint) }) { first, _ in first }
        for article in articles.reversed() {
            let fingerprint = Fingerprint(article, guid: nil)
            guard known[article.id] != fingerprint else { continue }
            try table.store(IndexedArticle(article), fingerprint: fingerprint)
        }
        try database.run(
            """
            UPDATE feeds SET last_attempt = \(now), last_success = max(\(date), coalesce(last_success, \(date)))
            WHERE id = \(id)
            """)
    }

    private func store(_ feed: FetchedFeed, id: Int64, feedID: FeedID) throws -> Receipt {
        if let address = feed.newAddress {
            try feeds.move(id, feedID: feedID, to: address)
        }
        try database.run(
            """
            UPDATE feeds SET own_title = coalesce(\(feed.title), own_title), site = coalesce(\(feed.site), site),
                summary = coalesce(\(feed.summary), summary) WHERE id = \(id)
            """)
        let name = try database.first("SELECT name FROM feeds WHERE id = \(id)") { $0.text() }
        let table = ItemTable(feed: id, feedName: name, writer: writer, now: now)
        let receipt = try store(itemsOf: feed, in: table, feedID: feedID)

        // Validators go in last, so that a feed that was stored in part is fetched whole the next time.
        if receipt.isComplete {
            try database.run(
                "UPDATE feeds SET etag = \(feed.etag), last_modified = \(feed.lastModified) WHERE id = \(id)")
        }
        return receipt
    }

    private func store(itemsOf feed: FetchedFeed, in table: ItemTable, feedID: FeedID) throws -> Receipt {
        let items = feed.items
        // An empty feed is more often a publisher's mistake than a statement that everything has gone.
        guard !items.isEmpty else { return Receipt() }
        let known = try table.all()
        var matcher = ItemMatcher(items: items, known: known)
        try matcher.matchUndecodedLetters(readArticle: ArticleTable(database: database).wholeArticle)
        let ids = matcher.articleIDs(feed: feedID)

        // Half an item must neither replace the whole one nor, having lost its link, pass for a new one.
        let isLastNew = matcher.matches[items.count - 1] == nil && (known.isEmpty || items.last?.page != nil)
        let trusted = items.indices.dropLast(feed.isCutShort && !isLastNew ? 1 : 0)
        // The items are stored backwards, so that among items of one date the feed's first ends on top.
        let changed = trusted.reversed().filter { matcher.matches[$0]?.fingerprint != items[$0].fingerprint }
        let part = changed.prefix(max(Self.batchSize, items.count / Self.partLimit))
        var receipt = Receipt(isComplete: part.count == changed.count)
        for index in part {
            var indexed = items[index].indexed
            indexed.article.id = ids[index]
            if try table.store(indexed, fingerprint: items[index].fingerprint) { receipt.newArticles += 1 }
        }
        for stored in known where !feed.isCutShort {
            try table.setDropped(!matcher.claimed.contains(stored.position), stored)
        }
        return receipt
    }

    private func recordAttempt(_ id: Int64, failure: ServiceError?) throws {
        try database.run(
            """
            UPDATE feeds SET last_attempt = \(now), last_success = iif(\(failure == nil), \(now), last_success),
                failure_kind = \(failure?.storedKind), failure_message = \(failure?.message),
                retry_after = \(failure?.retryDate) WHERE id = \(id)
            """)
    }
}
