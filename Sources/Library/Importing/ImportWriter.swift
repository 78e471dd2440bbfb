import Feeds
import FoundationEssentials

/// Stores another reader's articles and marks. It changes no article that is stored already, and takes no mark away.
struct ImportWriter {
    private let database: Connection
    private let now: Date
    private var tally: ImportTally = ImportTally()
    private var tagged: [(id: String, tags: [TagName])] = []

    private var log: ImportLog { ImportLog(database: database) }

    static func store(_ batch: ImportBatch, in database: Connection, now: Date) throws -> ImportTally {
        var importer = ImportWriter(database: database, now: now)
        try ArticleWriter.write(to: database) { writer in
            for part in batch.parts {
                try importer.store(part, with: writer)
            }
        }
        // Saving indexes an article again, so it has to wait until the index has it.
        try importer.saveTagged()
        return importer.tally
    }

    private init(database: Connection, now: Date) {
        self.database = database
        self.now = now
    }

    private mutating func store(_ part: ImportBatch.Part, with writer: ArticleWriter) throws {
        let table = try itemTable(for: part, writer: writer)
        let items = part.entries.map(\.item)
        let known = try table.items(bearingOn: items)
        let matcher = try ItemMatcher(
            items: items, known: known, readArticle: ArticleTable(database: database).wholeArticle)
        var namer = try ArticleNamer(
            feed: table.feed, items: part.entries.filter { !$0.isDeleted }.map(\.item), known: known, writer: writer,
            now: now)

        for (entry, match) in zip(part.entries, matcher.matches) {
            guard !entry.isDeleted else {
                try log.addDeletion(of: entry.item.fingerprint)
                if let match { try markRead(entry, id: match.articleID) }
                tally.deleted += 1
                continue
            }
            let (id, completes) = try match.map { ($0.articleID, false) } ?? namer.name(entry.item)
            if entry.isRead { try markRead(entry, id: id) }
            let newTags = try entry.tags.filter { try log.add("\(entry.key) #\($0.text)") }
            if !newTags.isEmpty { tagged.append((id, newTags)) }

            let staysPruned = { [database] in try newTags.isEmpty && PrunedArticles(database: database).contains(id) }
            var indexed = entry.item.indexed
            indexed.article.id = id
            if match == nil, try !table.lists(id), try !staysPruned(),
                try table.store(indexed, fingerprint: entry.item.fingerprint, completes: completes)
            {
                tally.added += 1
                tally.unread += entry.isRead ? 0 : 1
            } else {
                tally.known += 1
            }
        }
    }

    /// Until the feed is fetched, it has the name and the site that the other reader knew.
    private func itemTable(for part: ImportBatch.Part, writer: ArticleWriter) throws -> ItemTable {
        let id = try FeedTable(database: database).register(ListedFeed(address: part.address, site: part.site))
        try database.run("UPDATE feeds SET own_title = \(part.title) WHERE id = \(id) AND own_title IS NULL")
        let name = try database.first("SELECT name FROM feeds WHERE id = \(id)") { $0.text() }
        return ItemTable(feed: id, feedName: name, writer: writer, now: now)
    }

    private func markRead(_ entry: ImportBatch.Entry, id: String) throws {
        guard try log.add(entry.key) else { return }
        try database.run("INSERT OR IGNORE INTO read_marks (id, read_at) VALUES (\(id), \(ReadMarks.longAgo))")
    }

    private mutating func saveTagged() throws {
        for (id, tags) in tagged {
            guard let article = try ArticleTable(database: database).wholeArticle(id: id) else { continue }
            tally.saved += try SavedArticles(database: database).setSaved(true, article, now: now).isEmpty ? 0 : 1
            for tag in tags {
                _ = try Tags(database: database).setTagged(true, [article], with: tag, now: now)
            }
        }
    }
}

extension Library {
    package func store(_ batch: ImportBatch) -> Call<ImportTally> {
        write(.durableWrite, then: notifier.notifySoon) { try ImportWriter.store(batch, in: $0, now: $1) }
    }

    /// Follows another reader's feeds. One that is followed keeps what the user has made of it since it was imported.
    package func follow(imported feeds: [ListedFeed], hiding hidden: Set<FeedID>) -> Call<FollowResult> {
        change { database, _ in try SubscriptionTable(database: database).follow(imported: feeds, hiding: hidden) }
    }

    /// Puts on a shelf the items that are not there and were not imported before, and emits how many those are.
    package func keep<Item>(imported items: [Item], on shelf: Shelf<Item>) -> Call<Int> {
        change { database, now in
            let shelves = Shelves(database: database)
            let kept = try shelves.items(on: shelf, withIDs: items.map(\.id))
            let log = ImportLog(database: database)
            let new = try items.filter { try log.add("\(shelf.name) \($0.id)") && kept[$0.id] == nil }
            for item in new {
                _ = try shelves.setKept(true, item, on: shelf, now: now)
            }
            return new.count
        }
    }
}
