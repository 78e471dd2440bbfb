import Feeds
import FoundationEssentials

/// Chooses the ids of a feed's new articles. Marks go by id, so an id is never given to a second article.
struct ArticleNamer {
    private let feed: Int64
    private let writer: ArticleWriter
    private let now: Date
    /// The address that the feed was first known by, which keeps its ids apart from other feeds'.
    private let key: String
    private let addresses: ArticleVersion.FeedAddresses?
    private let sharedPages: Set<String>
    private let sharedGuids: Set<Int64>
    private let knownLinks: Set<Int64>
    private let knownGuids: Set<Int64>
    /// The ids that are not their items' first choice, by `Fingerprint.aliasKey`.
    private let aliases: [Int64: [String]]
    private var taken: Set<String>

    private var database: Connection { writer.database }

    init(feed: Int64, items: [FetchedItem], known: [StoredItem], writer: ArticleWriter, now: Date) throws {
        self.now = now
        self.feed = feed
        self.writer = writer
        key = try writer.database.first("SELECT key FROM feeds WHERE id = \(feed)") { $0.text() } ?? ""
        addresses = try ArticleVersion.FeedAddresses(of: feed, in: writer.database)
        sharedPages = items.repeated(\.page)
        sharedGuids = items.repeated(\.fingerprint.guid)
        knownLinks = Set(known.compactMap(\.fingerprint.link))
        knownGuids = Set(known.compactMap(\.fingerprint.guid))
        taken = Set(known.map(\.articleID))
        let rows = try writer.database.rows("SELECT item_digest, id FROM aliases WHERE feed = \(feed)") { row in
            (row.integer(), [row.text()])
        }
        aliases = Dictionary(rows, uniquingKeysWith: +)
    }

    /// Returns the id for an item that matched none of its feed's, and whether it completes an article stored there.
    mutating func name(_ item: FetchedItem) throws -> (id: String, completes: Bool) {
        if let alias = aliases[item.fingerprint.aliasKey]?.first(where: { taken.insert($0).inserted }) {
            return (alias, false)
        }
        let choices = [
            item.fingerprint.link.map(knownLinks.contains) == true ? nil : pageID(of: item),
            item.fingerprint.guid.map(knownGuids.contains) == true ? nil : guidID(of: item),
        ]
        for case let id? in choices where !taken.contains(id) {
            let relation = try relation(of: item, toArticle: id)
            guard relation != .separate else { continue }
            taken.insert(id)
            return (id, relation == .completes)
        }

        var id = contentID(of: item)
        while !taken.insert(id).inserted {
            id = self.id(from: id)
        }
        return (id, false)
    }

    /// Records an id that a library without the feed's history would not choose, so that marks survive a restore.
    func remember(_ id: String, for item: FetchedItem) throws {
        guard id != pageID(of: item) ?? guidID(of: item) ?? contentID(of: item) else { return }
        let aliasKey = item.fingerprint.aliasKey
        guard aliases[aliasKey]?.contains(id) != true else { return }
        try database.run("INSERT OR REPLACE INTO aliases (feed, id, item_digest) VALUES (\(feed), \(id), \(aliasKey))")
    }

    private func relation(of item: FetchedItem, toArticle id: String) throws -> ArticleVersion.Relation {
        let article = item.indexed.article
        let existing = try writer.find(id)
        // An id that is not a page's is this feed's own, and so is a saved article that came from it.
        let isOwn =
            try id != item.page
            || (existing != nil && existing?.owner == nil && SavedArticles(database: database).isCopy(id, from: feed))
        let source: ArticleVersion.Source = isOwn ? .publisher : .init(addresses, link: article.link)
        guard let existing, let stored = try ArticleTable(database: database).wholeArticle(id: id) else {
            return try hadAnotherArticle(id, than: item, from: source) ? .separate : .joins
        }

        let storedVersion = ArticleVersion(
            stored, from: .init(try .init(of: existing.owner, in: database), link: stored.link),
            guid: try database.integer(
                "SELECT guid_digest FROM listings WHERE feed = \(existing.owner) AND position = \(existing.position)"),
            isSaved: try SavedArticles(database: database).contains(id))
        return ArticleVersion(article, from: source, guid: item.fingerprint.guid).relation(to: storedVersion)
    }

    /// After a restore only the mark is left of an article, and it cannot be for one that was published later.
    private func hadAnotherArticle(_ id: String, than item: FetchedItem, from source: ArticleVersion.Source) throws
        -> Bool
    {
        if try PrunedArticles(database: database).hadAnother(than: item.fingerprint, id: id) { return true }
        guard source == .publisher, let date = item.fingerprint.date, date < now else { return false }
        return try database.hasRows("SELECT 1 FROM read_marks WHERE id = \(id) AND read_at > 0 AND read_at < \(date)")
    }

    private func pageID(of item: FetchedItem) -> String? {
        item.page.flatMap { sharedPages.contains($0) ? nil : $0 }
    }

    private func guidID(of item: FetchedItem) -> String? {
        item.fingerprint.guid.flatMap { sharedGuids.contains($0) ? nil : id(from: String($0)) }
    }

    private func contentID(of item: FetchedItem) -> String {
        let stated = item.fingerprint
        let content = [stated.guid, stated.link, stated.text, stated.details].map { $0.map(String.init) ?? "" }
        return id(from: content.joined(separator: " ") + " \(stated.date?.timeIntervalSince1970 ?? 0)")
    }

    /// No link's identity has a space in it, so these ids cannot clash with one.
    private func id(from text: String) -> String {
        "item " + String(UInt64(bitPattern: digest(of: key, text)), radix: 16)
    }
}

extension Fingerprint {
    /// The words and the date, which are what stays when ids and links change at each fetch.
    fileprivate var aliasKey: Int64 {
        digest(of: String(text), date.map { String($0.timeIntervalSince1970) })
    }
}
