import Feeds
import Foundation
import TestSupport

@testable import Library

/// A cache with newsboat's tables, filled as newsboat fills it.
@MainActor
struct InventedCache {
    /// The date that newsboat gives an undated item.
    static let fetchDate: Date = Date(timeIntervalSince1970: 1_600_000_000)

    let folder: TemporaryFolder
    var path: String { folder.url.path + "/cache.db" }

    init() throws {
        folder = try TemporaryFolder()
        try run(
            """
            CREATE TABLE rss_feed (rssurl PRIMARY KEY, url, title);
            CREATE TABLE rss_item (id INTEGER PRIMARY KEY, guid, title, author, url, feedurl, pubDate, content, unread,
                enclosure_url, enclosure_type, flags, deleted, base);
            CREATE TABLE metadata (db_schema_version_major, db_schema_version_minor);
            INSERT INTO metadata VALUES (2, 11);
            """)
    }

    func run(_ script: String) throws {
        try Connection(path: path).run(script: script)
    }

    func add(
        _ items: [Item], feed: String = "https://harbour.example/feed", isRead: Bool = false, flags: String? = nil,
        isDeleted: Bool = false
    ) throws {
        let database = try Connection(path: path)
        try database.transaction(isWriting: true) {
            try database.run("INSERT OR IGNORE INTO rss_feed VALUES (\(feed), 'https://home.example/', 'Harbour')")
            for item in items.reversed() {
                let guid = item.guid ?? item.link.map { $0 + (item.date ?? "") } ?? item.title
                let date = item.date.flatMap { Date(feedDate: $0) } ?? Self.fetchDate
                try database.run(
                    """
                    INSERT INTO rss_item VALUES (NULL, \(guid), \(item.title), '', \(item.link ?? ""), \(feed), \(date),
                        \(item.body ?? ""), \(!isRead), \(item.enclosure), \(item.enclosure.map { _ in "audio/mpeg" }),
                        \(flags), \(isDeleted), '')
                    """)
            }
        }
    }

    /// Follows every feed of the cache and stores its articles, or only the first batches of them.
    @discardableResult
    func move(into rig: Rig, batchLimit: Int = .max) throws -> ImportTally {
        let cache = try NewsboatCache(path: path)
        let addresses = Dictionary(uniqueKeysWithValues: try cache.feeds.map { ($0.name, try address($0.name)) })
        try rig.library.follow(imported: addresses.values.map { ListedFeed(address: $0) }, hiding: []).answer()
        return try cache.portions(of: addresses).prefix(batchLimit).reduce(ImportTally()) { tally, portion in
            try tally + rig.library.store(cache.batch(of: portion)).answer()
        }
    }
}
