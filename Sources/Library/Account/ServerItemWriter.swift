import Feeds
import FoundationEssentials

/// Stores the server's items as articles. An item that is an article here already joins it, and changes no word of it.
struct ServerItemWriter {
    /// An item, with what was known of it before and the article that it is.
    struct Arrival {
        let item: ServerItem
        let known: ServerItems.Known?
        var article: String?
        var isNew: Bool = false
    }

    /// The list for starred items whose feed the server no longer has.
    private static let orphans: FeedID = FeedID(named: "account:starred")

    let database: Connection
    let now: Date

    private var serverItems: ServerItems { ServerItems(database: database) }

    func store(_ items: [ServerItem], askedFor ids: [String]) throws -> [FeedWriter.Receipt] {
        let (asked, given) = (Set(ids), Set(items.map(\.id)))
        try serverItems.recordMisses(of: ids.filter { !given.contains($0) }, now: now)
        try database.run("UPDATE account SET is_behind = TRUE WHERE NOT is_behind")

        let byFeed = Dictionary(grouping: items.filter { asked.contains($0.id) }.distinct(by: \.id), by: \.feedID)
        let arrivals = try ArticleWriter.write(to: database) { writer in
            try items.map(\.feedID).distinct(by: \.self).flatMap { try store(byFeed[$0] ?? [], in: $0, with: writer) }
        }
        // Unsaving may remove an article from the index, so the marks wait until that is up to date.
        try MarkMerger(database: database, now: now).merge(arrivals)
        return try arrivals.filter(\.isNew).map(receipt)
    }

    /// What was read elsewhere, or came with a feed's first sync, is no news.
    private func receipt(for arrival: Arrival) throws -> FeedWriter.Receipt {
        let hasSynced = try database.hasRows(
            """
            SELECT 1 FROM account, server_feeds JOIN feeds ON feeds.id = feed
            WHERE server_id = \(arrival.item.feedID) AND last_sync IS NOT NULL AND last_success IS NOT NULL
            """)
        return FeedWriter.Receipt(
            newIDs: [arrival.article].compactMap(\.self), isFirstFetch: arrival.item.isRead || !hasSynced)
    }

    private func store(_ items: [ServerItem], in feedID: String?, with writer: ArticleWriter) throws -> [Arrival] {
        let query: SQL = """
            SELECT id, name, site, is_followed AND NOT is_paused FROM server_feeds JOIN feeds ON feeds.id = feed
            WHERE server_id = \(feedID)
            """
        let feed = try database.first(query) {
            (id: $0.integer(), name: $0.text(), site: $0.address(), isOn: $0.flag())
        }
        let id = try feed?.id ?? FeedTable(database: database).register(list: Self.orphans)
        let table = ItemTable(feed: id, feedName: feed?.name, writer: writer, now: now)
        var arrivals = try items.map { item in
            let known = try serverItems.recognise(item)
            return Arrival(item: item, known: known, article: known?.article)
        }
        let wanted = try arrivals.indices.filter { index in
            let (item, article) = (arrivals[index].item, arrivals[index].article)
            guard item.isStarred || feed?.isOn == true else { return false }
            return try article.map { try feed == nil ? writer.find($0) == nil : !table.lists($0) } ?? true
        }
        // Lists come newest first, and of one date the first should end on top.
        if !wanted.isEmpty { try store(&arrivals, at: wanted.reversed(), in: table, home: feed?.site?.identity) }
        for arrival in arrivals {
            try serverItems.record(arrival.item, as: arrival.article, now: now)
        }
        return arrivals
    }

    private func store(_ arrivals: inout [Arrival], at indices: [Int], in table: ItemTable, home: String?) throws {
        let items = indices.map { FetchedItem(imported: arrivals[$0].item.content.parsed, home: home) }
        let known = try table.items(bearingOn: items)
        // Two items of one feed on the server are two articles, unless one is the other again under a new id.
        let (byTitle, feedID) = (
            Dictionary(grouping: items.map(\.fingerprint), by: \.title), arrivals.first?.item.feedID
        )
        let unclaimed = try known.filter { stored in
            try byTitle[stored.fingerprint.title]?.contains { $0.repeats(stored.fingerprint) } == true
                || !serverItems.hasItem(for: stored.articleID, inFeed: feedID)
        }
        let matches = try ItemMatcher(
            items: items, known: unclaimed, readArticle: ArticleTable(database: database).wholeArticle
        ).matches
        var namer = try ArticleNamer(feed: table.feed, items: items, known: known, writer: table.writer, now: now)

        for (index, (fetched, match)) in zip(indices, zip(items, matches)) {
            let item = arrivals[index].item
            let knownID =
                try arrivals[index].article ?? match?.articleID
                ?? (table.feedName == nil ? savedTwin(of: fetched) : nil)
            let (id, completes) = try knownID.map { ($0, false) } ?? namer.name(fetched)
            arrivals[index].article = id
            let staysPruned = try item.isRead && !item.isStarred && PrunedArticles(database: database).contains(id)
            guard try !table.lists(id), !staysPruned else { continue }

            var indexed = fetched.indexed
            indexed.article.id = id
            indexed.article.source = item.feedTitle ?? indexed.article.link?.host ?? "Starred"
            arrivals[index].isNew = try table.store(indexed, fingerprint: fetched.fingerprint, completes: completes)
            try namer.remember(id, for: fetched)
        }
    }

    /// An item with no feed has no listing to be known by.
    private func savedTwin(of item: FetchedItem) throws -> String? {
        let article = item.indexed.article
        let query: SQL =
            "SELECT id FROM \(ArticleTable.tables) WHERE is_kept AND title = \(article.title) AND link IS \(article.link)"
        return try database.first(query) { $0.text() }
    }
}

extension Fingerprint {
    /// Whether an item with the same title is the same post. A server rounds dates, and makes up those that are missing.
    fileprivate func repeats(_ stored: Fingerprint) -> Bool {
        guard link == stored.link else { return false }
        guard text != stored.text, let date, let storedDate = stored.date else { return true }
        return abs(date.timeIntervalSince(storedDate)) <= 60
    }
}
