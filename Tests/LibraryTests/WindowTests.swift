import Feeds
import Foundation
import Reactive
import Search
import Testing

@testable import Library

@MainActor
struct WindowTests {
    let rig: Rig = Rig()

    @Test(arguments: ["", "story", "-absent", "\"the story"])
    func windowsCoverEachAnchor(search: String) throws {
        try rig.publish((0..<20).map { .article("The story \($0)") })
        let all = try rig.rows()
        let around = { (row: Int) in WindowAnchor.around(all[row].position ?? 0) }
        let cases: [(WindowAnchor, Int, Range<Int>)] = [
            (.start, 6, 0..<6), (.end, 6, 14..<20), (around(10), 6, 7..<13), (around(1), 6, 0..<6),
            (around(19), 6, 14..<20), (around(10), 1, 10..<11), (.start, 20, 0..<20), (around(5), .max, 0..<20),
            (.around(.max), 3, 0..<3), (.around(.min), 3, 17..<20),
        ]
        for (anchor, count, rows) in cases {
            let filter = ArticleFilter(.everything, search: SearchText(search))
            let expected = RowWindow(rows: Array(all[rows]), hasEarlier: rows.first != 0, hasLater: rows.last != 19)
            #expect(try rig.library.rows(matching: filter, at: anchor, count: count).answer() == expected)
        }
    }

    @Test(arguments: [1, 300, 8_100])
    func scopesSelectTheirFeeds(size: Int) throws {
        let feeds = [
            try listed("a.example", folders: [["News", "Local"]]), try listed("b.example", folders: [["Newsy"]]),
        ]
        try rig.library.follow(feeds).answer()
        try rig.publish((0..<size).map { Item("A \($0)") }, at: "a.example")
        try rig.publish([.article("B")], at: "b.example")
        try rig.publish([.article("C")], at: "c.example")
        let feedIDs = [FeedID(feeds[0].address), FeedID(try listed("c.example").address), FeedID(named: "unknown")]
        let cases: [(ArticleFilter.Scope, String, Int)] = [
            (.everything, "", size + 2), (.following, "", size + 1), (.following, "c", 0), (.following, "b", 1),
            (.folder(["News"]), "", size), (.folder(["News", "Local"]), "a", size), (.folder(["Local"]), "", 0),
            (.feeds(feedIDs), "", size + 1), (.feeds(feedIDs), "-a", 1), (.feeds([]), "", 0), (.saved, "", 0),
        ]
        for (scope, search, total) in cases {
            let filter = ArticleFilter(scope, search: SearchText(search))
            #expect(try rig.library.count(matching: filter).answer() == ArticleCount(total: total, unread: total))
            #expect(try rig.library.rows(matching: filter, at: .end, count: 5).answer().rows.count == min(total, 5))
        }
    }

    @Test func unreadOnlyKeepsWhatWasReadSince() throws {
        try rig.publish([.article("Unread"), .article("Just read"), .article("Read before")])
        try rig.markRead("Read before")
        rig.wait(days: 1)
        let filter = ArticleFilter(.everything, unreadSince: rig.clock.date)
        try rig.markRead("Just read")
        let rows = try rig.library.rows(matching: filter, at: .start, count: 9).answer().rows
        #expect(rows.map(\.article.title) == ["Unread", "Just read"])
        #expect(try rig.library.count(matching: filter).answer() == ArticleCount(total: 2, unread: 1))
    }

    @Test func searchSeesVisibleTextAndFollowsEdits() throws {
        try rig.publish([.article("Night", body: "<p class=\"wide\">Boats from Z&uuml;rich to 東京</p>")])
        #expect(try rig.titles(search: "zurich nig 東京") == ["Night"])
        #expect(try rig.titles(search: "wide") == [])
        #expect(try rig.titles(search: "\"night boats\"") == [])
        try rig.publish([.article("Night", body: "Trains from Łódź")])
        #expect(try rig.titles(search: "zurich") == [])
        #expect(try rig.titles(search: "lodz") == ["Night"])
    }

    @Test func anyQueryIsAcceptedAndAgreesWithMatchingInMemory() throws {
        let words = [
            "a", "an", "and", "AND", "NOT", "OR", "NEAR", "harb", "harbour", "Zürich", "東", "京", "ß", "19", "서울",
        ]
        let noise = [
            " ", " ", " ", " -", "\"", "*", "(", ")", ":", "^", "'", "\\", "\0", "¶", "/", "%", "\u{301}", "{",
        ]
        var seed: UInt64 = 1
        func pick(_ pieces: [String], count: Int) -> [String] {
            (0..<count).map { _ in
                seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
                return pieces[Int(seed >> 33) % pieces.count]
            }
        }
        let articles = (0..<40).map {
            Article(id: "\($0)", title: pick(words, count: 5).joined(separator: " "), source: "S")
        }
        try rig.store(articles, in: "all")

        let long = [
            String(repeating: "a ", count: 5_000), String(repeating: "x", count: 50_000),
            String(repeating: "東", count: 5_000),
        ]
        for query in long + (0..<600).map({ pick(words + noise + noise, count: 1 + $0 % 8).joined() }) {
            let expected = articles.map(\.title).filter(SearchText(query).matches)
            // A scope this small is searched without the index.
            for scope in [ArticleFilter.Scope.everything, .feeds([FeedID(named: "all")])] {
                #expect(try rig.titles(scope, search: query) == expected, "\(query.prefix(40))")
            }
        }
    }

    @Test func aRareWordIsFoundAmongManyThatBeginLikeIt() throws {
        try rig.publish((0..<60).map { .article($0 % 29 == 1 ? "Harbour \($0)" : "Harvest \($0)") })
        #expect(try rig.titles(search: "harb") == ["Harbour 1", "Harbour 30", "Harbour 59"])
        #expect(try rig.titles(search: "harv").count == 57)
    }

    @Test func theIndexTellsACommonPrefixFromARareOne() throws {
        // With small pages, a few hundred articles fill many.
        try rig.run(script: "INSERT INTO search (search, rank) VALUES ('pgsz', 64)")
        for host in ["a.example", "b.example"] {
            let titles = (0..<300).map { $0 % 100 == 1 ? "Mooring \($0)" : "Harvest \($0)" }
            try rig.publish(titles.map { Item("\($0) \(host.prefix(1))") }, at: host)
        }
        let common = rig.library.writer.queue.perform(.read) { database in
            try ["harv", "harvest", "moo", "mooring", "150", "zzz"].filter(IndexSizes(database: database).isCommon)
        }
        #expect(try common.get() == ["harv", "harvest"])
        #expect(try rig.titles(search: "moo").count == 6 && rig.titles(search: "harv").count == 594)
    }

    @Test(arguments: [ArticleFilter.Scope.everything, .following])
    func aPhraseStaysWithinOnePartOfAnArticle(scope: ArticleFilter.Scope) throws {
        try rig.library.follow([listed("harbour.example")]).answer()
        try rig.publish([.article("Last night", body: "Boats left early"), .article("Both", body: "The night boats")])
        #expect(try rig.titles(scope, search: "\"night boa") == ["Both"])
        #expect(try rig.titles(scope, search: "-\"night boats\"") == ["Last night"])
    }

    @Test func anInterruptedQueryStopsAndLeavesTheConnectionUsable() throws {
        let database = try Connection(path: ":memory:")
        let interruption = Interruption()
        interruption.request()
        let count: SQL = "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 10000) SELECT count(*) FROM n"
        #expect(throws: SQLiteError.self) {
            try database.withInterruption(interruption) { try database.integer(count) }
        }
        #expect(try database.integer(count) == 10_000)
    }
}
