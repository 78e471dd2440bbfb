import Feeds
import Foundation
import Testing

@testable import Library

@MainActor
struct NewsboatImportTests {
    private static let day: String = "Mon, 06 Jan 2020 10:00:00 GMT"
    private static let nextWeek: String = "Mon, 13 Jan 2020 10:00:00 GMT"
    /// An item for each way in which newsboat comes by an id.
    private static let kinds: [Item] = [
        Item("Ferry & <b>fares</b>", guid: "1", link: "https://news.example/1", date: day, body: "<p>Fares rise</p>"),
        Item("Episode", guid: "2", date: day, enclosure: "https://news.example/2.mp3"),
        Item("Undated with an id", guid: "3"),
        Item("No id", link: "https://news.example/4", date: day, body: "The crane stays"),
        Item("No id or date", link: "https://news.example/5"),
        Item("Only a title"),
        Item("A title and a date", date: day),
        Item("At the home page", link: "https://home.example/", date: day),
        Item("", link: "https://news.example/9", body: "A short post with no title"),
        Item("", body: "Nothing but some words"),
    ]

    private let rig: Rig = Rig()
    private let cache: InventedCache

    init() throws {
        cache = try InventedCache()
    }

    @Test(arguments: [false, true])
    func everyKindOfItemKeepsItsMarksAndHasNoTwin(isFetchedFirst: Bool) throws {
        try cache.add(Self.kinds, isRead: true, flags: "s")
        if isFetchedFirst { try rig.publish(Self.kinds) }
        let tally = try cache.move(into: rig)
        #expect(tally.added == (isFetchedFirst ? 0 : Self.kinds.count) && tally.saved == Self.kinds.count)

        #expect(try rig.publish(Self.kinds).newArticles == 0)
        #expect(try cache.move(into: rig).known == Self.kinds.count)
        let rows = try rig.rows()
        #expect(rows.count == Self.kinds.count && rows.allSatisfy { $0.isRead && $0.isSaved && $0.tags == ["s"] })
        try rig.checkIndex()
    }

    @Test(arguments: [false, true])
    func whatASyncServerGivesHasNoTwin(isSyncedFirst: Bool) throws {
        let items = Self.kinds.filter { !$0.title.isEmpty && !$0.title.contains("<") }
        try cache.add(items, isRead: true)
        if !isSyncedFirst { _ = try cache.move(into: rig) }

        let account = Account(
            kind: .freshRSS, address: try address("https://reader.example/"), user: "ann", password: nil)
        try rig.library.setAccount(account).answer()
        let ledger = SyncLedger(of: account, in: rig.library)
        let feed = ServerFeed(id: "1", address: "https://harbour.example/feed", title: nil, site: nil, folder: [])
        try ledger.merge([feed], after: []).answer()
        let relayed = items.map { item in
            let content = RelayedItem(
                title: item.title, link: item.link, author: nil,
                date: item.date == nil ? rig.clock.date : Date(timeIntervalSince1970: 1_578_304_800),
                content: item.body,
                enclosures: [])
            return ServerItem(
                id: item.title, feedID: "1", feedTitle: nil, isRead: false, isStarred: false, content: content)
        }
        try ledger.store(relayed, askedFor: items.map(\.title)).answer()

        if isSyncedFirst { _ = try cache.move(into: rig) }
        #expect(try rig.titles().sorted() == items.map(\.title).sorted())
        #expect(try rig.library.accountState().answer()?.waitingMarks == items.count)
    }

    @Test(arguments: [false, true])
    func aFeedThatHasMovedHasNoTwins(isNewAddressFollowed: Bool) throws {
        if isNewAddressFollowed {
            try rig.library.follow([listed("new.example")]).answer()
            try rig.publish(Self.kinds, at: "new.example")
        }
        try cache.add(Self.kinds, isRead: true, flags: "s")
        try cache.move(into: rig)

        var reply = FakeWeb.Reply.feed(Self.kinds)
        reply.redirect = (try address("https://new.example/feed"), true)
        rig.web.replies["harbour.example"] = reply
        try rig.refresh()
        #expect(try cache.move(into: rig).added == 0)
        let rows = try rig.rows()
        #expect(rows.count == Self.kinds.count && rows.allSatisfy { $0.isRead && $0.isSaved && $0.tags == ["s"] })
        try rig.checkIndex()
    }

    @Test func whatNewsboatSpeltOtherwiseIsStillKnown() throws {
        try cache.add(
            [
                Item("Made From The Link", link: "https://news.example/made-from-the-link", body: "No title here"),
                Item("Relative", link: "https://home.example/relative"),
                Item(
                    "Updated", guid: "u", link: "https://news.example/u", date: Self.day, body: "The tide turns at six"),
            ], isRead: true)
        try cache.move(into: rig)
        try rig.publish([
            Item("", link: "https://news.example/made-from-the-link", body: "No title here"),
            Item("Relative", link: "/relative"),
            Item(
                "Updated", guid: "u", link: "https://news.example/u", date: Self.nextWeek, body: "The tide turns at six"
            ),
        ])
        #expect(try rig.readTitles().sorted() == ["No title here", "Relative", "Updated"] && rig.rows().count == 3)
    }

    @Test(arguments: ["High at six", nil])
    func aDateThatNewsboatMisreadMakesNoTwin(body: String?) throws {
        var item = Item("Tides", link: "https://news.example/tides", date: Self.day, body: body)
        try cache.add([item], isRead: true)
        try cache.move(into: rig)
        item.date = Self.nextWeek
        try rig.publish([item])
        #expect(try rig.rows().map(\.isRead) == [true])
    }

    @Test func aNewIssueUnderAnOldLinkAndTitleIsNew() throws {
        var issue = Item("Tides", link: "https://news.example/tides", date: Self.day, body: "High at six")
        try cache.add([issue], isRead: true)
        try cache.move(into: rig)
        (issue.date, issue.body) = (Self.nextWeek, "Low until noon")
        try rig.publish([issue])
        #expect(try rig.rows().map(\.isRead) == [false, true])
    }

    @Test func importingAgainUndoesNothingAndBringsWhatIsNew() throws {
        try cache.add([.article("Ferry")], isRead: true, flags: "s")
        try cache.add([.article("Crane")])
        try cache.move(into: rig)
        let ferry = try rig.article("Ferry")
        try rig.library.setRead(false, ferry).answer()
        try rig.library.setSaved(false, ferry).answer()
        try rig.library.setTagged(false, [ferry], with: TagName("s")).answer()

        try cache.move(into: rig)
        #expect(try rig.rows().map { !$0.isRead && !$0.isSaved && $0.tags.isEmpty } == [true, true])
        try cache.run("UPDATE rss_item SET unread = 0")
        try cache.move(into: rig)
        #expect(try rig.readTitles() == ["Crane"])
    }

    @Test func theUsersOwnMarksStay() throws {
        try rig.publish([.article("Ferry")])
        try rig.markRead("Ferry")
        try cache.add([.article("Ferry")])
        try cache.move(into: rig)
        #expect(try rig.rows().map(\.isRead) == [true])
    }

    @Test func aFeedIsHiddenOnlyOnce() throws {
        let feed = try listed("harbour.example", folders: [["Local"]])
        let follow = rig.library.follow(imported: [feed], hiding: [FeedID(feed.address)])
        try follow.answer()
        #expect(try rig.feed().options.isHidden)
        try rig.library.apply([.hidden(false), .folders([])], to: FeedID(feed.address)).answer()
        try follow.answer()
        #expect(try !rig.feed().options.isHidden && rig.feed().folders.isEmpty)
    }

    @Test(arguments: [false, true])
    func aDeletedArticleNeverComesUnread(isFetchedFirst: Bool) throws {
        if isFetchedFirst { try rig.publish(Self.kinds) }
        try cache.add(Self.kinds, isRead: true, flags: "s", isDeleted: true)
        #expect(try cache.move(into: rig).deleted == Self.kinds.count)
        try rig.publish([.article("New")] + Self.kinds)
        #expect(try rig.rows().filter { !$0.isRead }.map(\.article.title) == ["New"])
        #expect(try rig.rows().count == (isFetchedFirst ? Self.kinds.count + 1 : 1) && rig.rows(.saved).isEmpty)
    }

    @Test func aRefreshThatIsHeldWaitsForTheDeletions() throws {
        let hold = rig.refresher.hold()
        var reports: [RefreshReport] = []
        rig.web.replies["harbour.example"] = .feed([.article("New")] + Self.kinds, title: "Harbour")
        let feed = try listed("harbour.example")
        rig.refresher.refresh([feed], freshness: .latest).runToEnd { reports.append($0.get()) }
        try cache.add(Self.kinds, isDeleted: true)
        try cache.move(into: rig)
        #expect(reports.isEmpty)

        hold.cancel()
        #expect(try reports.map(\.newArticles) == [1] && rig.titles() == ["New"])
    }

    @Test func anOldArticleIsKeptAsLongAsAnyAndThenStaysAway() throws {
        try cache.add([.article("Old", date: Self.day)])
        try cache.add([.article("Flagged", date: Self.day)], flags: "a")
        try cache.move(into: rig)
        try rig.publish([.article("New")])
        #expect(try rig.rows().count == 3)

        rig.wait(days: 91)
        try rig.publish([.article("New")])
        try cache.move(into: rig)
        #expect(try rig.titles().sorted() == ["Flagged", "New"])
    }

    @Test func anImportThatWasCutShortIsFinishedByTheNext() throws {
        try cache.add((1...450).map { Item("Day \($0)", guid: "\($0)", link: "https://news.example/today") })
        #expect(try cache.move(into: rig, batchLimit: 1).added == FeedWriter.batchSize)
        #expect(try cache.move(into: rig).added == 50 && rig.rows().count == 450)
    }

    @Test func aCapitalFlagIsDoubledOnlyWhereItMustBe() throws {
        try cache.add([.article("Ferry")], flags: "ABa")
        try cache.move(into: rig)
        #expect(try rig.rows().map(\.tags) == [["a", "aa", "b"]])
    }

    @Test func aPasswordIsTakenOutOfLinks() throws {
        let root = "https://ann:secret@harbour.example"
        try cache.add([Item("Ferry", link: root + "/1", body: "<a href=\"\(root)/2\">On</a>")], feed: root + "/feed")
        try cache.move(into: rig)
        #expect(try !"\(rig.article("Ferry"))".contains("secret"))
    }

    @Test(arguments: ["DELETE", "WAL"])
    func theCacheIsLeftAsItWas(mode: String) throws {
        let running = try Connection(path: cache.path)
        try running.run(script: "PRAGMA journal_mode = \(mode); SELECT * FROM metadata")
        try cache.add([.article("Ferry")])
        try running.transaction(isWriting: true) {
            let before = try cache.folder.files.map { try Data(contentsOf: $0) }
            #expect(try cache.move(into: rig).added == 1)
            #expect(try cache.folder.files.map { try Data(contentsOf: $0) } == before)
        }
    }

    @Test(arguments: [
        ("DROP TABLE rss_item", "not newsboat's"), ("UPDATE metadata SET db_schema_version_major = 3", "newer"),
        ("PRAGMA writable_schema = ON; UPDATE sqlite_schema SET rootpage = 2 WHERE name = 'rss_item'", "damaged"),
    ])
    func anUnusableCacheIsRefused(script: String, cause: String) throws {
        try cache.run(script)
        let refusal = #expect(throws: NewsboatCache.Refusal.self) { try NewsboatCache(path: cache.path) }
        #expect(refusal?.message.contains(cause) == true)
    }
}
