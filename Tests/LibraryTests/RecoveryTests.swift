import Feeds
import Foundation
import Reactive
import TestSupport
import Testing

@testable import Library

@MainActor
struct RecoveryTests {
    let used: UsedLibrary

    init() throws {
        used = try UsedLibrary()
    }

    @Test func everyTableIsEitherTheUsersOrRebuilt() throws {
        let rebuilt: Set = [
            "stories", "texts", "tallies", "listings", "pruned", "pages", "sources", "server_items", "sync_notes",
            "placements", "vectors",
        ]
        let query: SQL = """
            SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'search%' AND name NOT LIKE 'sqlite%'
            """
        let tables = try Connection(path: used.url.path).rows(query) { $0.text() }
        #expect(Set(tables).subtracting(rebuilt) == Set(UserTable.all.map(\.name)))
    }

    @Test func damagedTextCostsNothingOfTheUsers() async throws {
        let before = try used.rows()
        try used.zero(pages: used.pages(of: "texts").prefix(1))

        let rig = Rig(file: used.url)
        #expect(try rig.titles().count == 12)
        #expect(try used.rows() == before)
        #expect(try rig.titles(.saved, search: "tide7") == ["Story 7"])
        #expect(try rig.feed().folders == [["B"], ["A"]])
        let loss = await withCheckedContinuation { continuation in
            rig.library.losses.prefix(1).runToEnd { continuation.resume(returning: $0.get()) }
        }
        #expect(loss.kind == .setAside(as: used.url.path + ".damaged-1"))
        #expect(
            loss.paragraphs[1...2] == [
                "Recovered: 151 subscriptions, 12 saved articles, 3,001 read marks, 1 mute and 2 other kept items.",
                "Nothing of yours is missing.",
            ])

        try rig.publish(UsedLibrary.items)
        #expect(rig.web.requests.map { $0.headers["If-None-Match"] } == [nil])
        #expect(try rig.titles().count == 40 && rig.readTitles() == ["Story 20"])
        try rig.checkIndex()
    }

    @Test func anEditThatMeetsDamageIsMadeInTheNewLibrary() throws {
        try used.zero(pages: used.pages(of: "texts"))
        let rig = Rig(file: used.url)
        try rig.library.setSaved(true, Article(id: "new", title: "New", source: "S")).answer()
        #expect(try rig.titles(.saved).count == 13)
    }

    @Test(arguments: ["read_marks", "saved"])
    func eachBadPageCostsOnlyItself(table: String) throws {
        let (before, leaves) = (try used.rows(), try used.pages(of: table))
        try #require(leaves.count >= 4)
        let bad = [leaves[0], leaves[2]]
        let onBadPages = try Connection(path: used.url.path).first(
            "SELECT sum(ncell) FROM dbstat WHERE pageno IN (\(bad[0]), \(bad[1]))"
        ) { $0.count() }
        try used.zero(pages: bad)

        #expect(try used.recover().contains("there is no daily copy"))
        let lost = Set(before[table, default: []]).subtracting(try used.rows()[table, default: []])
        // A row that parts two pages is kept in the page above them, and can be out of reach when either is bad.
        #expect(try (1...#require(onBadPages) + 3).contains(lost.count))
    }

    @Test func theCopyFillsOnlyTheTablesThatWereNotReadWhole() throws {
        try used.makeDailyCopy()
        do {
            let rig = Rig(file: used.url)
            try rig.library.unfollow(address("https://desk3.example/feed")).answer()
            try rig.library.setSaved(false, rig.article("Story 3")).answer()
            try rig.library.setMuted(false, .word("lottery")).answer()
            try rig.markRead("Story 21")
            try rig.library.emptyLog().answer()
        }
        let before = try used.rows()
        try used.zero(pages: used.pages(of: "read_marks").prefix(1) + used.pages(of: "sqlite_autoindex_saved_1"))
        #expect(try used.recover().contains("Not all your read marks could be read, so what was lacking comes from"))
        #expect(try used.rows() == before)
    }

    @Test func aPasswordNeverPassesToAnotherFeedWithItsNumber() throws {
        try used.makeDailyCopy()
        try Connection(path: used.url.path).run(
            script: "DELETE FROM logins; UPDATE feeds SET key = 'https://other.example/' WHERE id = 1")
        try used.zero(pages: used.pages(of: "logins"))
        try used.recover()
        #expect(try used.rows()["logins"] == [])
    }

    @Test func aFeedThatIsLostCanBeFollowedAgain() throws {
        try used.zero(pages: used.pages(of: "feeds").prefix(1) + used.pages(of: "feed_keys").suffix(1))
        try used.recover()
        let rig = Rig(file: used.url)
        let survivor = try rig.feed().address
        #expect(try rig.library.follow([listed("harbour.example"), ListedFeed(address: survivor)]).answer().added == 1)
    }

    @Test func aDamagedCopyIsPassedOverForAnOlderOne() throws {
        let before = try used.rows()
        try used.makeDailyCopy()
        let older = try #require(used.copies.first)
        let newer = URL(filePath: older).deletingLastPathComponent().appending(path: "2-2030-01-01.sqlite")
        try Data(contentsOf: URL(filePath: older)).dropLast(LibraryFile.pageSize).write(to: newer)
        try used.zero(pages: [1])
        #expect(try !used.recover().contains("2030"))
        #expect(try used.rows() == before)
    }

    @Test(arguments: [
        "PRAGMA user_version = 0", "PRAGMA user_version = 1",
        "ALTER TABLE feeds RENAME COLUMN is_followed TO is_fallowed",
    ])
    func aGarbledVersionOrNameIsDamage(script: String) throws {
        let before = try used.rows()
        try used.makeDailyCopy()
        try Connection(path: used.url.path).run(script: script)
        #expect(try Rig(file: used.url).library.hasSubscriptions().answer())
        #expect(try used.rows() == before)
    }

    @Test func theLastCopyOfAMissingLibraryIsKept() throws {
        let before = try used.rows()
        try used.makeDailyCopy()
        try FileManager.default.removeItem(at: used.url)
        let rig = Rig(file: used.url)
        try rig.library.setMuted(true, .word("new")).answer()
        try rig.makeBackups().updateDailyCopy().answer()
        try rig.makeBackups().restore(from: used.url.path + ".replaced-1").answer()
        #expect(try used.rows() == before)
    }

    @Test func aBackupDoesNotReplaceAWholeLibrary() throws {
        let other = try UsedLibrary()
        #expect(try Rig(file: used.url).makeBackups().backUp(to: other.url.path).failure().kind == .backup)
    }

    @Test func aLibraryThatIsCutToNothingIsNotTakenForANewOne() throws {
        let before = try used.rows()
        try used.makeDailyCopy()
        try Data().write(to: used.url)
        #expect(try Rig(file: used.url).titles(.saved).count == 12)
        #expect(try used.rows() == before)
    }

    /// The last page of a long text is the one that SQLite's own check cannot judge.
    @Test func noCopyIsTakenOfDamageThatNoQueryHasMet() throws {
        let before = try used.rows()
        try used.makeDailyCopy()
        try used.zero(pages: used.pages(of: "saved", type: "overflow").suffix(1))
        do {
            let rig = Rig(file: used.url)
            let backups = try rig.makeBackups()
            for _ in 0..<8 {
                rig.wait(days: 1)
                try rig.library.hasSubscriptions().answer()
                try backups.updateDailyCopy().answer()
            }
        }
        try used.zero(pages: [1])
        try used.recover()
        #expect(try used.rows() == before)
    }

    @Test func zeroingAnyOf100PagesLosesNothingThatWasCopied() async throws {
        try used.makeDailyCopy()
        let (before, healthy) = (try used.rows(), try Data(contentsOf: used.url))
        var generator = SeededGenerator(seed: 11)
        let others = (2...healthy.count / LibraryFile.pageSize).shuffled(using: &generator)
        try #require(others.count >= 99)

        for page in [1] + others.prefix(99) {
            for suffix in LibraryFile.suffixes { unlink(used.url.path + suffix) }
            try healthy.write(to: used.url)
            try used.zero(pages: [page])
            do {
                let rig = Rig(file: used.url)
                #expect(try rig.titles(.saved).count == 12, "page \(page)")
                #expect(try rig.publish([.article("Fresh")]).libraryError == nil, "page \(page)")
                try rig.makeBackups().updateDailyCopy().answer()
            }
            // Damage that nothing has met so far must cost nothing when something does.
            if KeptFiles(beside: used.url).damaged.isEmpty { try used.recover() }
            #expect(try used.rows() == before, "page \(page)")
            for path in KeptFiles(beside: used.url).damaged { unlink(path) }
            // The other tests share the main actor.
            await Task.yield()
        }
    }

    @Test(arguments: [true, false])
    func aLibraryOrACopyInTheFirstFormatIsRecovered(isCopy: Bool) throws {
        let folder = try TemporaryFolder()
        let url = folder.url.appending(path: "library.sqlite")
        let old = isCopy ? folder.url.appending(path: "backups/1-2026-01-01.sqlite") : url
        try LibraryFile(old, schema: Schema(migrations: [Schema.current.migrations[0]])).open().database.run(
            script: """
                INSERT INTO saved VALUES ('1', 0, '{"id":"1","source":"S","title":"Kept","enclosure":"https://a.example/e"}');
                PRAGMA wal_checkpoint(TRUNCATE);
                """)
        if isCopy {
            try Data(repeating: 0x55, count: 10_000).write(to: url)
        } else {
            let root = try Connection(path: url.path).integer("SELECT rootpage FROM sqlite_schema WHERE name = 'texts'")
            try UsedLibrary.zero(pages: [Int(#require(root))], of: url)
        }
        let saved = try Rig(file: url).article("Kept")
        #expect(saved.enclosures.map(\.link) == ["https://a.example/e"])
        #expect(KeptFiles(beside: url).damaged.count == 1)
    }

    @Test func anUndecodableItemOrSavedCopyCostsOnlyItself() throws {
        let rig = Rig(file: used.url)
        try rig.run(script: "UPDATE shelved SET item = '{' WHERE id = 'Quay'; UPDATE saved SET article = '{}'")
        #expect(try rig.library.items(on: Film.shelf).answer() == [Film(id: "Night Boat")])
        #expect(try rig.library.items(on: Film.shelf, withIDs: ["Quay", "Night Boat"]).answer().count == 1)

        let article = try rig.article("Story 0")
        #expect(try rig.library.wholeArticle(article).answer().body?.count ?? 0 > 20_000)
        #expect(try rig.publish([.article("Story 1", body: "Corrected")]).libraryError == nil)
        try rig.library.setSaved(false, article).answer()
        #expect(try rig.titles(.saved).count == 11)
    }
}
