import Foundation
import TestSupport
import Testing

@testable import Library

extension Subscriber {
    func expectSoundLibrary(at location: SourceLocation = #_sourceLocation) async throws {
        try await home.expectSoundLibrary(at: location)
    }
}

@MainActor
extension TemporaryHome {
    private var library: URL { folder.appending(path: ".local/share/newsreel/library.sqlite") }

    /// This leaves the file and its log as they are.
    func libraryFormat() throws -> Int64? {
        let database = try Connection(path: library.path)
        database.skipCheckpointOnClose()
        return try database.integer("PRAGMA user_version")
    }

    /// Writes a cache of three feeds, in which every third article is read, and returns its path.
    func writeNewsboatCache(articleCount: Int) throws -> String {
        let path = folder.appending(path: "cache.db").path
        try Connection(path: path).run(
            script: """
                CREATE TABLE metadata AS SELECT 2 AS db_schema_version_major, 11 AS db_schema_version_minor;
                CREATE TABLE rss_feed (rssurl PRIMARY KEY, url, title);
                CREATE TABLE rss_item (id INTEGER PRIMARY KEY, guid, title, author, url, feedurl, pubDate, content,
                    unread, enclosure_url, enclosure_type, flags, deleted, base);
                WITH RECURSIVE numbers (n) AS (SELECT 1 UNION SELECT n + 1 FROM numbers WHERE n < \(articleCount))
                INSERT INTO rss_item SELECT n, 'note-' || n, 'Note ' || n, '', 'https://notes.example/' || n,
                    'https://desk' || (n / 7 % 3) || '.example/feed', 1700000000 + 60 * n, 'The tide at ' || n,
                    n % 3 > 0, NULL, NULL, NULL, 0, '' FROM numbers;
                INSERT INTO rss_feed SELECT DISTINCT feedurl, 'https://notes.example/', 'Desk' FROM rss_item;
                """)
        return path
    }

    /// SQLite finds nothing wrong with the file or its search index, and nothing has been set aside.
    func expectSoundLibrary(at location: SourceLocation = #_sourceLocation) async throws {
        #expect(try await Self.verdict(on: library.path) == ["ok"], sourceLocation: location)
        #expect(!FileManager.default.fileExists(atPath: library.path + ".damaged-1"), sourceLocation: location)
    }

    @concurrent
    private nonisolated static func verdict(on path: String) async throws -> [String] {
        let database = try Connection(path: path)
        let indexes = try database.rows("SELECT name FROM sqlite_schema WHERE sql LIKE '%USING fts5%'") { $0.text() }
        for index in indexes {
            try database.run(script: "INSERT INTO \(index) (\(index), rank) VALUES ('integrity-check', 1)")
        }
        return try database.rows("PRAGMA integrity_check") { $0.text() }
    }
}
