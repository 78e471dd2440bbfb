import Feeds
import Foundation
import Reactive
import Synchronization
import TestSupport
import Testing

@testable import Library

struct Film: Codable, Hashable, Identifiable {
    static let shelf: Shelf<Film> = Shelf("films")

    var id: String
}

/// A library on disk with some of everything that a user makes, and enough of it to fill several pages of each kind.
@MainActor
struct UsedLibrary {
    /// Each of the user's tables, as sorted lines of text.
    typealias Rows = [String: [String]]

    /// Each fills most of a page, and the first needs several.
    static let items: [Item] = (0..<40).map { number in
        .article(
            "Story \(number)", body: "tide\(number) " + String(repeating: "- ", count: number == 0 ? 12_000 : 3_000))
    }

    let folder: TemporaryFolder
    let url: URL

    var copies: [String] { KeptFiles(beside: url).dailyCopies }

    init() throws {
        folder = try TemporaryFolder()
        url = folder.url.resolvingSymlinksInPath().appending(path: "library.sqlite")
        let rig = Rig(file: url)
        let quiet = try (0..<150).map { try listed("desk\($0).example", title: "Desk \($0)", folders: [["Desks"]]) }
        try rig.library.follow([listed("harbour.example", title: "Mine", folders: [["B"], ["A"]])] + quiet).answer()
        rig.web.replies["harbour.example"] = .feed(Self.items, title: "harbour.example", headers: ["ETag": "\"1\""])
        try rig.refresh()
        for number in 0..<12 { try rig.library.setSaved(true, rig.article("Story \(number)")).answer() }
        try rig.markRead("Story 20")
        let elsewhere = (0..<3_000).map { Article(id: "far.example/posts/\($0)", title: "", source: "") }
        try rig.library.setRead(true, elsewhere).answer()
        try rig.library.setMuted(true, .word("lottery")).answer()
        for id in ["Night Boat", "Quay"] { try rig.library.setKept(true, Film(id: id), on: Film.shelf).answer() }
        try rig.run(
            script: """
                INSERT INTO logins (feed, user, password) VALUES (1, 'ann', 'hush');
                INSERT INTO feed_keys (key, feed) VALUES ('//old.example/feed', 1);
                INSERT INTO aliases (feed, id, item_digest) VALUES (1, 'news.example/old-slug', 7);
                """)
        try rig.library.emptyLog().answer()
    }

    func makeDailyCopy() throws {
        let rig = Rig(file: url)
        try rig.library.hasArticles().answer()
        try rig.makeBackups().updateDailyCopy().answer()
    }

    func rows() throws -> Rows {
        let database = try Connection(path: url.path)
        var rows: Rows = [:]
        for table in UserTable.all {
            let columns = try table.columns(in: database).filter { !table.omittedColumns.contains($0) }
            let query: SQL =
                "SELECT json_array(\(SQL(list: columns.map(SQL.init(name:))))) FROM \(SQL(name: table.name))"
            rows[table.name] = try database.rows(query) { $0.text() }.sorted()
        }
        return rows
    }

    /// The numbers of the pages of a table or an index, in the order of its keys.
    func pages(of name: String, type: String = "leaf") throws -> [Int] {
        let query: SQL = "SELECT pageno FROM dbstat WHERE name = \(name) AND pagetype = \(type) ORDER BY path"
        return try Connection(path: url.path).rows(query) { $0.count() }
    }

    func zero(pages: some Sequence<Int>) throws {
        try Self.zero(pages: pages, of: url)
    }

    static func zero(pages: some Sequence<Int>, of url: URL) throws {
        let file = try FileHandle(forUpdating: url)
        for page in pages {
            try file.seek(toOffset: UInt64((page - 1) * LibraryFile.pageSize))
            try file.write(contentsOf: Data(count: LibraryFile.pageSize))
        }
        try file.close()
    }

    /// Has the library recovered, as if a query had met damage, and returns what the user is told.
    @discardableResult
    func recover() throws -> String {
        try Self.recover(url)
    }

    static func recover(_ url: URL) throws -> String {
        let told = Mutex("")
        let file = LibraryFile(url) { loss in told.withLock { $0 = loss.message } }
        try file.recover(file.identity)
        return told.withLock { $0 }
    }
}

extension Rig {
    func makeBackups(photoFolder: URL? = nil) throws -> Backups {
        try #require(Backups(of: library, photoFolder: photoFolder, worker: InlineWorker(), scheduler: clock))
    }
}
