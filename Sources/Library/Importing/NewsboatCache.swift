import Feeds
import FoundationEssentials

/// newsboat's `cache.db`. It is read without a lock, so newsboat is never held up, and no file is made beside it.
package struct NewsboatCache: Sendable {
    package struct Feed: Sendable {
        /// The first word of its line in `urls`.
        package let name: String
        package fileprivate(set) var title: String?
        fileprivate var site: WebAddress?
        fileprivate var rows: [(id: Int64, size: Int)] = []

        package var articleCount: Int { rows.count }
    }

    /// The rows that make one batch.
    package struct Portion: Sendable {
        fileprivate var parts: [(feed: Feed, address: WebAddress, ids: [Int64])] = []
    }

    /// Why the file cannot be read, as a sentence about it.
    package struct Refusal: Error {
        package let message: String
    }

    /// newsboat adds columns within a major version, and refuses a later one too.
    private static let majorVersion: Int64 = 2
    private static let batchBytes: Int = 2 << 20
    private static let columns: [String] = [
        "guid", "title", "author", "url", "pubDate", "content", "base", "enclosure_url", "enclosure_type", "unread",
        "deleted", "flags",
    ]

    package private(set) var feeds: [Feed] = []
    package private(set) var flags: NewsboatFlags = NewsboatFlags(inUse: [])
    private let path: String
    private var hasContentTypes: Bool = false

    /// Checks the whole file, so that a damaged one is refused before anything is stored. The path is absolute.
    package init(path: String) throws(Refusal) {
        self.path = path
        try Self.read(path) { database in
            hasContentTypes = try Self.columnNames(in: database).contains("content_mime_type")
            try database.checkIntegrity()
            feeds = try Self.feeds(in: database)
            let letters = try database.rows("SELECT DISTINCT flags FROM rss_item WHERE NOT deleted") { $0.text() }
            flags = NewsboatFlags(inUse: Set(letters.joined()))
        }
    }

    // MARK: Articles

    /// Divides the articles of the feeds that are given an address, by their names.
    package func portions(of addresses: [String: WebAddress]) -> [Portion] {
        var portions: [Portion] = []
        var (count, bytes) = (FeedWriter.batchSize, 0)
        for feed in feeds {
            guard let address = addresses[feed.name] else { continue }
            var rest = feed.rows[...]
            while !rest.isEmpty {
                if count >= FeedWriter.batchSize || bytes >= Self.batchBytes {
                    portions.append(Portion())
                    (count, bytes) = (0, 0)
                }
                var ids: [Int64] = []
                while count < FeedWriter.batchSize, bytes < Self.batchBytes, let row = rest.popFirst() {
                    ids.append(row.id)
                    (count, bytes) = (count + 1, bytes + row.size)
                }
                portions[portions.count - 1].parts.append((feed, address, ids))
            }
        }
        return portions
    }

    /// Reads and folds a portion's articles, which belongs on a worker.
    package func batch(of portion: Portion) throws(Refusal) -> ImportBatch {
        try Self.read(path) { database in
            let parts = try portion.parts.map { feed, address, ids in
                let query: SQL = """
                    SELECT \(SQL(list: Self.columns.map(SQL.init(name:)))), \(contentTypeColumn) FROM rss_item
                    WHERE id IN (\(SQL(selecting: ids))) ORDER BY id
                    """
                let entries = try database.rows(query) { entry(from: &$0, of: feed, at: address) }
                return ImportBatch.Part(address: address, title: feed.title, site: feed.site, entries: entries)
            }
            return ImportBatch(parts: parts)
        }
    }

    private var contentTypeColumn: SQL { hasContentTypes ? SQL(name: "content_mime_type") : "''" }

    private func entry(from row: inout Statement.Row, of feed: Feed, at address: WebAddress) -> ImportBatch.Entry {
        // newsboat copies a feed's login into each link that it resolves.
        let login = address.login
        func text() -> String {
            let text = row.text()
            return login.map { String(decoding: $0.removed(fromAddressesIn: Data(text.utf8)), as: UTF8.self) } ?? text
        }
        var item = NewsboatItem()
        (item.guid, item.title, item.author, item.link) = (text(), text(), text(), text())
        item.date = row.date().flatMap { $0.timeIntervalSince1970 > 0 ? min($0, .distantFuture) : nil }
        (item.content, item.base, item.enclosure, item.enclosureType) = (text(), text(), text(), text())
        let (isUnread, isDeleted, letters) = (row.flag(), row.flag(), row.text())
        item.contentType = row.text()

        // A feed's keys begin alike, so that they lie together in the log.
        let key = [address.feedIdentity, item.guid].map { String(UInt64(bitPattern: digest(of: $0)), radix: 36) }
        return ImportBatch.Entry(
            item: FetchedItem(imported: item.parsed(feedAt: address.withoutLogin), home: feed.site?.identity),
            key: key.joined(separator: " "), isRead: !isUnread, isDeleted: isDeleted,
            tags: letters.compactMap(flags.tag))
    }

    // MARK: The file

    private static func read<Value>(_ path: String, _ body: (Connection) throws -> Value) throws(Refusal) -> Value {
        do {
            return try body(Connection(readingWithoutLocks: path))
        } catch let refusal as Refusal {
            throw refusal
        } catch let error as SQLiteError where error.kind == .damaged {
            throw Refusal(
                message: "It is damaged, or is not a database. If newsboat is running, quit it and try again.")
        } catch {
            throw Refusal(message: "It cannot be read: \((error as? SQLiteError)?.message ?? "\(error)").")
        }
    }

    /// The columns of the articles' table. This throws unless they are those of a cache that can be read.
    private static func columnNames(in database: Connection) throws -> Set<String> {
        let hasVersion: SQL = "SELECT 1 FROM pragma_table_info('metadata') WHERE name = 'db_schema_version_major'"
        if try database.hasRows(hasVersion),
            let version = try database.integer("SELECT max(db_schema_version_major) FROM metadata"),
            version > majorVersion
        {
            throw Refusal(message: "It is from newsboat \(version), which is newer than this newsreel can read.")
        }
        let names = Set(try database.rows("SELECT name FROM pragma_table_info('rss_item')") { $0.text() })
        guard names.isSuperset(of: columns + ["id", "feedurl"]) else {
            throw Refusal(message: "It is not newsboat's cache.")
        }
        return names
    }

    private static func feeds(in database: Connection) throws -> [Feed] {
        var feeds: [String: Feed] = [:]
        try database.scan("SELECT rssurl, title, url FROM rss_feed") { row in
            let (name, title) = (row.text(), row.text().decodingEntities.plainLine)
            feeds[name] = Feed(
                name: name, title: title?.withoutLogins.shortened(to: ParsedFeed.longestName),
                site: row.address()?.withoutLogin)
            return true
        }
        try database.scan("SELECT feedurl, id, length(CAST(content AS BLOB)) FROM rss_item ORDER BY id") { row in
            let name = row.text()
            feeds[name, default: Feed(name: name)].rows.append((row.integer(), row.count()))
            return true
        }
        return feeds.values.sorted { $0.name < $1.name }
    }
}
