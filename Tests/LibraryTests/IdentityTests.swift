import Feeds
import Foundation
import Reactive
import Testing

@testable import Library

@MainActor
struct IdentityTests {
    /// A feed before and after a publisher's change. Everything is read in between.
    struct Change: CustomTestStringConvertible {
        var testDescription: String
        var before: [Item]
        var after: [Item]
        var read: Set<String>
        var unread: Set<String> = []
    }

    nonisolated static let monday: String = "Mon, 12 Jan 2026 08:00:00 GMT"
    nonisolated static let tuesday: String = "Tue, 13 Jan 2026 08:00:00 GMT"
    nonisolated static let page: String = "https://a.example/page"

    nonisolated static let changes: [Change] = [
        Change(
            testDescription: "a move to HTTPS",
            before: [
                Item("A", guid: "http://a.example/1", link: "http://a.example/1"),
                Item("B", guid: "http://a.example/2"),
            ],
            after: [
                Item("A", guid: "https://a.example/1", link: "https://a.example/1"),
                Item("B", guid: "https://a.example/2"),
            ],
            read: ["A", "B"]),
        Change(
            testDescription: "an edited headline in the id", before: [Item("Plan", guid: "plan", link: page)],
            after: [Item("Plan passes", guid: "plan-passes", link: page)], read: ["Plan passes"]),
        Change(
            testDescription: "an edited headline in the link",
            before: [Item("Plan", guid: "1", link: page, date: monday)],
            after: [Item("Plan passes", guid: "1", link: page + "-passes", date: monday)], read: ["Plan passes"]),
        Change(
            testDescription: "a second item under the link of one that stays",
            before: [Item("A", guid: "a", link: page)],
            after: [Item("B", guid: "b", link: page), Item("A", guid: "a", link: page)], read: ["A"], unread: ["B"]),
        Change(
            testDescription: "no ids and no links", before: [Item("B", body: "b"), Item("A", body: "a")],
            after: [Item("C", body: "c"), Item("B", body: "b")], read: ["A", "B"], unread: ["C"]),
        Change(
            testDescription: "one id for all",
            before: [Item("B", guid: "x", link: page + "b"), Item("A", guid: "x", link: page + "a")],
            after: [Item("C", guid: "x", link: page + "c"), Item("B2", guid: "x", link: page + "b")],
            read: ["A", "B2"], unread: ["C"]),
        Change(
            testDescription: "one id for each item in turn",
            before: [Item("A", guid: "x", link: page + "a", date: monday)],
            after: [Item("B", guid: "x", link: page + "b", date: tuesday)], read: ["A"], unread: ["B"]),
        Change(
            testDescription: "one link for all",
            before: [Item("B", guid: "b", link: page), Item("A", guid: "a", link: page)],
            after: [Item("C", guid: "c", link: page)], read: ["A", "B"], unread: ["C"]),
        Change(
            testDescription: "one id and one link for all",
            before: [Item("B", guid: "x", link: page), Item("A", guid: "x", link: page)],
            after: [Item("C", guid: "x", link: page), Item("B", guid: "x", link: page)], read: ["A", "B"], unread: ["C"]
        ),
        Change(
            testDescription: "the home page as the link", before: [Item("A", guid: "a", link: "https://home.example/")],
            after: [Item("B", guid: "b", link: "https://home.example/")], read: ["A"], unread: ["B"]),
        Change(
            testDescription: "links that differ in the fragment", before: [Item("v1", link: page + "#v1")],
            after: [Item("v2", link: page + "#v2")], read: ["v1"], unread: ["v2"]),
        Change(
            testDescription: "a corrected text with only a date to go by",
            before: [Item("A", date: monday, body: "teh")],
            after: [Item("A", date: monday, body: "the")], read: ["A"]),
        Change(
            testDescription: "a new date at each fetch", before: [Item("A", date: monday, body: "a")],
            after: [Item("A", date: tuesday, body: "a")], read: ["A"]),
        Change(
            testDescription: "one page listed twice", before: [Item("A", guid: "a#0", link: page)],
            after: [Item("A", guid: "a#1", link: page), Item("A", guid: "a#2", link: page)], read: ["A"]),
    ]

    let rig: Rig = Rig()

    @Test(arguments: changes)
    func marksSurvive(_ change: Change) throws {
        try rig.publish(change.before)
        try rig.library.markAllRead(ArticleFilter(.everything)).answer()
        #expect(try rig.publish(change.after).newArticles == change.unread.count)

        let rows = try rig.rows()
        #expect(rows.filter(\.isRead).map(\.article.title).sorted() == change.read.sorted())
        #expect(rows.filter { !$0.isRead }.map(\.article.title).sorted() == change.unread.sorted())
        try rig.refresh()
        #expect(try rig.rows() == rows)
        try rig.checkIndex()
    }

    @Test(arguments: [
        (Item("Notes", body: "one"), Item("Notes", body: "two")),
        (Item("Notes", guid: "1"), Item("Notes", guid: "2")),
        (Item("Notes", link: page + "1"), Item("Notes", link: page + "2")),
    ])
    func aTitleAloneMergesNothing(first: Item, second: Item) throws {
        try rig.publish([first])
        try rig.publish([second])
        #expect(try rig.titles() == ["Notes", "Notes"])
    }

    @Test func twoFeedsMayUseTheSameIDs() throws {
        try rig.publish([Item("A", guid: "1")], at: "one.example")
        try rig.publish([Item("B", guid: "1")], at: "two.example")
        #expect(try rig.titles() == ["B", "A"])
    }

    @Test func oneArticleInTwoFeedsIsListedOnceAndReadInBoth() throws {
        try rig.publish([Item("Plan", guid: "1", link: Self.page, body: "A teaser")], at: "one.example")
        let fuller = Item("Plan", guid: "2", link: "http://a.example/page?utm_source=two", body: "The whole long story")
        #expect(try rig.publish([fuller], at: "two.example").newArticles == 0)
        try rig.markRead("Plan")

        let rows = try rig.rows()
        #expect(rows.map { [$0.article.source] + $0.otherSources } == [["two.example", "one.example"]])
        #expect(rows.first?.article.body == fuller.body)
        #expect(try rig.library.feeds().answer().map(\.unread) == [0, 0])
        #expect(try rig.titles(.feeds([FeedID(listed("one.example").address)])) == ["Plan"])
    }

    @Test(arguments: [
        ("#comment-12", false), ("#v2.1", false), ("#/posts/tide", false), ("#!tide", false), ("#ref=rss2", true),
        ("#atom-everything", true),
    ])
    func aFragmentCanNameAnotherArticle(fragment: String, isTheSame: Bool) throws {
        try rig.publish([Item("Post", link: Self.page, body: "Short")], at: "one.example")
        try rig.markRead("Post")
        try rig.publish([Item("Other", link: Self.page + fragment, body: "A longer text")], at: "two.example")
        #expect(try rig.rows().map(\.isRead) == (isTheSame ? [true] : [false, true]))
    }

    @Test func aWebResultAServiceRowAndAFeedItemAreOneArticle() throws {
        let link = try address(Self.page)
        let result = Article(id: link.identity, title: "Plan", link: link, source: "Wire", body: "A long cut excerpt")
        try rig.library.setRead(true, result).answer()
        try rig.store([result], in: "wire")
        try rig.publish([Item("The plan", link: Self.page, body: "Short")])

        #expect(try rig.titles() == ["The plan"])
        #expect(try rig.readTitles() == ["The plan"])
        #expect(try rig.rows(.feeds([FeedID(named: "wire")])).map(\.otherSources) == [["Wire"]])
        #expect(try rig.library.rows(for: [result]).answer().map(\.isRead) == [true])
    }

    @Test func futureAndMissingDatesSortByFirstSightAndNeverMove() throws {
        let items: [Item] = [
            .article("Undated"), .article("Future", date: "Sat, 17 Jan 2026 08:00:00 GMT"),
            .article("Old", date: Self.monday),
        ]
        let firstSight = rig.clock.date
        try rig.publish(items)
        let positions = try rig.rows().map(\.position)
        rig.wait(days: 5)
        let edited = items.map { Item($0.title, link: $0.link, date: $0.date, body: "Edited") }
        try rig.publish(edited + [.article("Friday", date: "Fri, 16 Jan 2026 08:00:00 GMT")])

        #expect(try rig.titles() == ["Friday", "Undated", "Future", "Old"])
        #expect(try rig.rows(search: "edited").map(\.position) == positions)
        #expect(try rig.article("Future").date == firstSight)
        #expect(try rig.article("Undated").date == nil)
    }
}
