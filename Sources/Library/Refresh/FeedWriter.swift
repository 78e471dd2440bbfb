import Feeds
import FoundationEssentials

/// Writes what feeds and services answered.
struct FeedWriter {
    struct Receipt: Sendable {
        /// The articles that are new to the library.
        var newIDs: [String] = []
        /// Whether the feed had never answered, so that what is new here may be old news.
        var isFirstFetch: Bool = false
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

    static func write<Value>(to database: Connection, now: Date, _ body: (FeedWriter) throws -> Value) throws -> Value {
        try ArticleWriter.write(to: database) { try body(FeedWriter(writer: $0, now: now)) }
    }

    func record(_ outcome: FetchOutcome, for feedID: FeedID) throws -> Receipt {
        // A feed may have come to be synced while it was being fetched.
        guard var id = try feeds.rowID(for: feedID), try !feeds.isSynced(id) else { return Receipt() }
        if let address = outcome.delivery?.newAddress {
            try feeds.move(id, to: address)
        }
        var receipt = Receipt()
        if case .fetched(let feed) = outcome {
            let twin = try feeds.twin(of: id, listing: feed.items.map(\.fingerprint.text))
            if let twin {
                try feeds.merge(id, into: twin)
                id = twin
            }
            if twin != nil || feed.delivery.newAddress != nil {
                try ImportedTwins(table: ItemTable(feed: id, feedName: nil, writer: writer, now: now)).merge(feed.items)
            }
            receipt = try store(feed, id: id)
        }
        if receipt.isComplete {
            try recordAttempt(id, outcome: outcome)
        }
        return receipt
    }

    func store(_ articles: [Article], in feedID: FeedID, givenAt date: Date) throws -> Receipt {
        let id = try feeds.register(list: feedID)
        var receipt = Receipt(isFirstFetch: try isUnfetched(id))
        let table = ItemTable(feed: id, feedName: nil, writer: writer, now: now)
        let known = Dictionary(try table.all().map { ($0.articleID, $0.fingerprint) }) { first, _ in first }
        for article in articles.reversed() {
            let fingerprint = Fingerprint(article, guid: nil)
            guard known[article.id] != fingerprint else { continue }
            if try table.store(IndexedArticle(article), fingerprint: fingerprint) { receipt.newIDs.append(article.id) }
        }
        try database.run(
            """
            UPDATE feeds SET last_attempt = \(now), last_success = max(\(date), coalesce(last_success, \(date)))
            WHERE id = \(id)
            """)
        return receipt
    }

    private func isUnfetched(_ id: Int64) throws -> Bool {
        try database.hasRows("SELECT 1 FROM feeds WHERE id = \(id) AND last_success IS NULL")
    }

    private func store(_ feed: FetchedFeed, id: Int64) throws -> Receipt {
        try database.run(
            """
            UPDATE feeds SET own_title = coalesce(\(feed.title), own_title), site = coalesce(\(feed.site), site),
                summary = coalesce(\(feed.summary), summary), time_to_live = \(feed.timeToLive?.components.seconds)
            WHERE id = \(id)
            """)
        let name = try database.first("SELECT name FROM feeds WHERE id = \(id)") { $0.text() }
        let time = ClockCheck.time(now: now, serverDate: feed.delivery.serverDate)
        var table = ItemTable(feed: id, feedName: name, writer: writer, now: time)
        // At the first fetch, an item with no date is more likely old than new.
        let isFirstFetch = try isUnfetched(id)
        if isFirstFetch {
            table.undatedPlace = feed.items.compactMap(\.fingerprint.date).min().map { min($0, time) - 1 }
        }
        var receipt = try store(itemsOf: feed, in: table)
        receipt.isFirstFetch = isFirstFetch

        // Validators go in last, so that a feed that was stored in part is fetched whole the next time.
        if receipt.isComplete {
            try database.run(
                "UPDATE feeds SET etag = \(feed.etag), last_modified = \(feed.lastModified) WHERE id = \(id)")
        }
        return receipt
    }

    private func store(itemsOf feed: FetchedFeed, in table: ItemTable) throws -> Receipt {
        let items = feed.items
        // An empty feed is more often a publisher's mistake than a statement that everything has gone.
        guard !items.isEmpty else { return Receipt() }
        let known = try table.all()
        let matcher = try ItemMatcher(
            items: items, known: known, readArticle: ArticleTable(database: database).wholeArticle)
        var namer = try ArticleNamer(feed: table.feed, items: items, known: known, writer: writer, now: table.now)

        // Half an item must neither replace the whole one nor, having lost its link, pass for a new one.
        let hasNewLink =
            items.last?.page != nil && !known.contains { $0.fingerprint.link == items.last?.fingerprint.link }
        let isLastNew = matcher.matches[items.count - 1] == nil && (known.isEmpty || hasNewLink)
        let trusted = items.indices.dropLast(feed.isCutShort && !isLastNew ? 1 : 0)
        var room = max(Self.batchSize, items.count / Self.partLimit)
        var receipt = Receipt()
        let log = ImportLog(database: database)
        let hasDeletions = try log.hasDeletions()
        // The items are stored backwards, so that among items of one date the feed's first ends on top.
        for index in trusted.reversed() {
            let (item, match) = (items[index], matcher.matches[index])
            if let match, match.fingerprint == item.fingerprint {
                try namer.remember(match.articleID, for: item)
                continue
            }
            if match == nil, hasDeletions, try log.wasDeleted(item.fingerprint) { continue }
            guard room > 0 else {
                receipt.isComplete = false
                break
            }
            room -= 1
            let (id, completes) = try match.map { ($0.articleID, false) } ?? namer.name(item)
            var indexed = item.indexed
            indexed.article.id = id
            if try table.store(indexed, fingerprint: item.fingerprint, completes: completes) {
                receipt.newIDs.append(id)
            }
            try namer.remember(id, for: item)
        }
        for stored in known where !feed.isCutShort {
            try table.setDropped(!matcher.claimed.contains(stored.position), stored)
        }
        return receipt
    }

    private func recordAttempt(_ id: Int64, outcome: FetchOutcome) throws {
        let failure = outcome.failure
        try database.run(
            """
            UPDATE feeds SET last_attempt = \(now), failure_kind = \(failure?.storedKind),
                failure_message = \(failure?.message), retry_after = \(failure?.retryDate) WHERE id = \(id)
            """)
        guard let delivery = outcome.delivery else { return }
        try database.run(
            """
            UPDATE feeds SET last_success = \(now), server_date = \(delivery.serverDate), max_age = \(delivery.maxAge)
            WHERE id = \(id)
            """)
    }
}
