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
        var read: [String]
        var unread: [String] = []
    }

    nonisolated static let story: String = "The council agreed to dredge the inner basin before the autumn."
    nonisolated static let sunday: String = "Sun, 11 Jan 2026 08:00:00 GMT"
    nonisolated static let monday: String = "Mon, 12 Jan 2026 08:00:00 GMT"
    nonisolated static let later: String = "Mon, 12 Jan 2026 09:00:00 GMT"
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
            after: [Item("C", guid: "x", link: page + "c"), Item("B again", guid: "x", link: page + "b")],
            read: ["A", "B again"], unread: ["C"]),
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
        Change(
            testDescription: "a new slug in the id and the link",
            before: [Item("A", guid: page, link: page, date: monday, body: "a")],
            after: [Item("A", guid: page + "-2", link: page + "-2", date: monday, body: "a")], read: ["A"]),
        Change(
            testDescription: "a new host, also in the text",
            before: [Item("A", link: page, date: monday, body: story + "<img src=https://a.example/p>")],
            after: [
                Item(
                    "A", link: "https://b.example/1", date: monday,
                    body: story + "<img src=https://b.example/p> From B.")
            ], read: ["A"]),
        Change(
            testDescription: "a new token in an undated item's link",
            before: [Item("A", link: page + "?t=1", body: "a")],
            after: [Item("A", link: page + "?t=2", body: "a")], read: ["A"]),
        Change(
            testDescription: "new ids at each fetch, and one link for all",
            before: [Item("B", guid: "1", link: page, date: monday), Item("A", guid: "2", link: page, date: monday)],
            after: [Item("B", guid: "3", link: page, date: monday), Item("A", guid: "4", link: page, date: monday)],
            read: ["A", "B"]),
        Change(
            testDescription: "a rewrite under the same id, link and date",
            before: [Item("Vote due", guid: "1", link: page, date: monday, body: "Soon.")],
            after: [Item("Plan passes", guid: "1", link: page, date: monday, body: story)], read: ["Plan passes"]),
        Change(
            testDescription: "a correction with a new headline and date",
            before: [Item("Vote due", guid: "1", link: page, date: monday, body: story)],
            after: [Item("Plan passes", guid: "1", link: page, date: tuesday, body: story + " Corrected.")],
            read: ["Plan passes"]),
        Change(
            testDescription: "a story that develops during the day",
            before: [Item("Storm", guid: "1", link: page, date: monday, body: "Ferries may stop.")],
            after: [
                Item("Storm", guid: "1", link: page, date: "Mon, 12 Jan 2026 11:00:00 GMT", body: "The quay is shut.")
            ],
            read: ["Storm"]),
        Change(
            testDescription: "a new item at an old link",
            before: [Item("Price", guid: "1", link: page, date: monday, body: "The price is now forty.")],
            after: [Item("New price", guid: "2", link: page, date: tuesday, body: "The price is now thirty.")],
            read: ["Price"], unread: ["New price"]),
        Change(
            testDescription: "a new item at an old link, with no id or date",
            before: [Item("Tides", link: page, body: "High at noon.")],
            after: [Item("Winds", link: page, body: "A gale by dusk.")], read: ["Tides"], unread: ["Winds"]),
        Change(
            testDescription: "the next of a series under one id and link",
            before: [Item("Week 1", guid: page, link: page, date: monday, body: story + " Calm.")],
            after: [Item("Week 2", guid: page, link: page, date: tuesday, body: story + " Rough.")], read: ["Week 1"],
            unread: ["Week 2"]),
        Change(
            testDescription: "the next day's edition under one id, link and title",
            before: [Item("Menu", guid: "1", link: page, date: monday, body: "Herring and rye bread.")],
            after: [Item("Menu", guid: "1", link: page, date: tuesday, body: "Leek soup with cheese.")], read: ["Menu"],
            unread: ["Menu"]),
        Change(
            testDescription: "an old id and title with a new link, date and text",
            before: [Item("Notes", guid: "1", link: page, date: monday, body: story)],
            after: [Item("Notes", guid: "1", link: page + "2", date: tuesday, body: story + " More.")], read: ["Notes"],
            unread: ["Notes"]),
        Change(
            testDescription: "an undated item under an old id", before: [Item("Pie", guid: "1", body: "Apples.")],
            after: [Item("Soup", guid: "1", body: "Lentils.")], read: ["Pie"], unread: ["Soup"]),
        Change(
            testDescription: "a second post of the day at one link",
            before: [Item("Pie", link: page, date: monday, body: "Apples.")],
            after: [Item("Soup", link: page, date: monday, body: "Lentils.")], read: ["Pie"], unread: ["Soup"]),
        Change(
            testDescription: "a bulletin with a new recording",
            before: [Item("News", guid: "1", link: page, date: monday, body: story, enclosure: page + "1")],
            after: [Item("News", guid: "2", link: page, date: later, body: story, enclosure: page + "2")],
            read: ["News"], unread: ["News"]),
        Change(
            testDescription: "a bulletin with a new recording and a page of its own",
            before: [Item("News", guid: "1", link: page + "1", date: monday, body: story, enclosure: page + "1")],
            after: [Item("News", guid: "2", link: page + "2", date: later, body: story, enclosure: page + "2")],
            read: ["News"], unread: ["News"]),
        Change(
            testDescription: "a bulletin with a new recording under one id and link",
            before: [Item("News", guid: page, link: page, date: monday, body: story, enclosure: page + "1")],
            after: [Item("News", guid: page, link: page, date: later, body: story, enclosure: page + "2")],
            read: ["News"], unread: ["News"]),
        Change(
            testDescription: "an undated bulletin with a new recording",
            before: [Item("News", guid: "1", body: story, enclosure: page + "1")],
            after: [Item("News", guid: "2", body: story, enclosure: page + "2")], read: ["News"], unread: ["News"]),
        Change(
            testDescription: "a mended recording",
            before: [Item("Talk", guid: "1", date: monday, body: story, enclosure: page + "1")],
            after: [Item("Talk", guid: "2", date: monday, body: story, enclosure: page + "2")], read: ["Talk"]),
        Change(
            testDescription: "an undated recording that is mended under its id",
            before: [Item("Talk", guid: "1", body: story, enclosure: page + "1")],
            after: [Item("Talk", guid: "1", body: story, enclosure: page + "2")], read: ["Talk"]),
        Change(
            testDescription: "an undated recording with a new host and token",
            before: [Item("Talk", guid: "1", body: story, enclosure: page + "?t=1")],
            after: [Item("Talk", guid: "2", body: story, enclosure: "https://b.example/page?t=2")], read: ["Talk"]),
        Change(
            testDescription: "two posts at one link that share a footer",
            before: [Item("Pie", link: page, date: monday, body: "Use sour apples. " + story)],
            after: [Item("Soup", link: page, date: tuesday, body: "Soak the lentils. " + story)], read: ["Pie"],
            unread: ["Soup"]),
        Change(
            testDescription: "a corrected number in the headline and the slug",
            before: [Item("3 hurt", guid: "1", link: page + "3", date: monday, body: story)],
            after: [Item("4 hurt", guid: "1", link: page + "4", date: later, body: story)], read: ["4 hurt"]),
        Change(
            testDescription: "a new site in another time zone",
            before: [Item("A", link: page, date: monday, body: story)],
            after: [Item("A", link: "https://b.example/1", date: later, body: story)], read: ["A"]),
        Change(
            testDescription: "one notice given again",
            before: [Item("Shut", date: monday, body: "a"), Item("Shut", date: sunday, body: "a")],
            after: [Item("Shut", date: tuesday, body: "a"), Item("Shut", date: monday, body: "a")],
            read: ["Shut", "Shut"], unread: ["Shut"]),
        Change(
            testDescription: "new markup around an item that has only its words",
            before: [Item("A", body: "<p>Tide &Ccaron;</p>")], after: [Item("A", body: "<div>Tide Č.</div>")],
            read: ["A"]),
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
        let second = Item("Plan", guid: "2", link: "http://a.example/page?utm_source=two", body: "The whole long story")
        #expect(try rig.publish([second], at: "two.example").newArticles == 0)
        try rig.markRead("Plan")

        let rows = try rig.rows()
        #expect(rows.map { [$0.article.source] + $0.otherSources } == [["one.example", "two.example"]])
        #expect(rows.first?.article.body == "A teaser")
        #expect(try rig.library.feeds().answer().map(\.unread) == [0, 0])
        #expect(try rig.titles(.feeds([FeedID(listed("one.example").address)])) == ["Plan"])
    }

    @Test(arguments: ["Plan", "Why the plan will fail"], [true, false])
    func aPostThatLinksToAStoryKeepsItsOwnWords(headline: String, comesFirst: Bool) throws {
        let comment = "<blockquote>\(Self.story)</blockquote>" + Self.paragraph(about: "doubt")
        let feeds = [
            ("a.example", Item("Plan", guid: "1", link: Self.page, body: Self.story)),
            ("blog.example", Item(headline, guid: "1", link: Self.page, body: comment)),
        ]
        for (host, item) in comesFirst ? feeds.reversed() : feeds {
            #expect(try rig.publish([item], at: host).newArticles == 1)
        }
        for (host, item) in feeds {
            let rows = try rig.rows(.feeds([FeedID(listed(host).address)]))
            #expect(
                rows.map { [$0.article.source, $0.article.title, $0.article.body] } == [[host, item.title, item.body]])
        }
    }

    @Test(arguments: ["a.example", "wire.example"], [" What a waste of good money.", paragraph(about: "doubt")])
    func aPostThatQuotesAStoryUnderItsHeadlineIsAnother(paper: String, comment: String) throws {
        try rig.publish([Item("Plan", guid: "1", link: Self.page, body: Self.story)], at: paper)
        try rig.publish([Item("Plan", guid: "2", link: Self.page, body: Self.story + comment)], at: "blog.example")
        #expect(try rig.rows().map(\.article.body) == [Self.story + comment, Self.story])
    }

    @Test func aSavedArticleThatItsFeedHasForgottenIsNotAnotherFeedsToChange() throws {
        try rig.library.follow([listed("links.example")]).answer()
        try rig.publish([Item("Plan", link: Self.page, body: Self.story)], at: "a.example")
        try rig.publish([Item("Plan", guid: "1", link: Self.page, date: Self.monday)], at: "links.example")
        try rig.library.setSaved(true, rig.article("Plan")).answer()
        rig.wait(days: 100)
        try rig.refresh("links.example")
        try rig.publish([Item("A bad plan", guid: "1", link: Self.page, date: Self.monday)], at: "links.example")
        #expect(try rig.rows(.saved).map { [$0.article.title, $0.article.source] } == [["Plan", "a.example"]])
    }

    @Test func aMarkThatIsOlderThanAnItemIsNotThatItems() throws {
        try rig.library.setRead(true, Article(id: address(Self.page).identity, title: "Old", source: "")).answer()
        rig.wait(days: 2)
        try rig.publish([Item("New", link: Self.page, date: "Fri, 16 Jan 2026 08:00:00 GMT")], at: "a.example")
        #expect(try rig.rows().map(\.isRead) == [false])
    }

    @Test func aLinkPostLeavesASavedArticleAlone() throws {
        let link = try address(Self.page)
        let saved = Article(id: link.identity, title: "Plan", link: link, source: "Wire", body: Self.story)
        try rig.library.setSaved(true, saved).answer()
        try rig.publish([Item("A bad plan", link: Self.page, body: Self.story + " I doubt it.")], at: "blog.example")
        #expect(try rig.rows(.saved).map(\.article) == [saved])
        #expect(try rig.titles(search: "doubt") == ["A bad plan"])
    }

    @Test(arguments: [
        ("links.example", "Article URL: \(page) Points: 12 Comments: 3", "a.example"),
        ("a.example/teasers", story + " [more]", "a.example"),
    ])
    func thePublishersWholeTextCompletesAStub(stubFeed: String, stub: String, publisher: String) throws {
        let stubHost = try listed(stubFeed).address.host
        rig.web.replies[stubHost] = .feed([Item("Plan", guid: "1", link: Self.page, body: stub)])
        try rig.refresh(stubFeed)
        let whole = Self.story + Self.paragraph(about: "silt")
        #expect(
            try rig.publish([Item("Plan", guid: "1", link: Self.page, body: whole)], at: publisher).newArticles == 0)
        #expect(try rig.rows().map(\.article.body) == [whole])
        try rig.checkIndex()
    }

    @Test func authorsAreSearched() throws {
        try rig.store([Article(id: "1", title: "Tablets", source: "Wire", author: "Inês Pereira")], in: "wire")
        #expect(try rig.titles(search: "ines pereira") == ["Tablets"])
        try rig.checkIndex()
    }

    @Test(arguments: [
        ("#comment-12", false), ("#v2.1", false), ("#/posts/tide", false), ("#!tide", false), ("#ref=rss2", true),
        ("#atom-everything", true),
    ])
    func aFragmentCanNameAnotherArticle(fragment: String, isTheSame: Bool) throws {
        try rig.publish([Item("Post", link: Self.page, body: "Short")], at: "one.example")
        try rig.markRead("Post")
        try rig.publish([Item("Post", link: Self.page + fragment, body: "A longer text")], at: "two.example")
        #expect(try rig.rows().map(\.isRead) == (isTheSame ? [true] : [false, true]))
    }

    @Test func aWebResultAServiceRowAndAFeedItemAreOneArticle() throws {
        let link = try address(Self.page)
        let result = Article(id: link.identity, title: "Plan", link: link, source: "Wire", body: "A long cut excerpt")
        try rig.library.setRead(true, result).answer()
        try rig.store([result], in: "wire")
        try rig.publish([Item("The plan", link: Self.page, body: "Short")], at: "a.example")

        #expect(try rig.titles() == ["The plan"])
        #expect(try rig.readTitles() == ["The plan"])
        #expect(try rig.rows(.feeds([FeedID(named: "wire")])).map(\.otherSources) == [["Wire"]])
        #expect(try rig.library.rows(for: [result]).answer().map(\.isRead) == [true])
    }

    @Test func futureAndMissingDatesArePlacedOnceAndNeverMove() throws {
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

        #expect(try rig.titles() == ["Friday", "Future", "Old", "Undated"])
        #expect(try rig.rows(search: "edited").map(\.position) == positions)
        #expect(try rig.article("Future").date == firstSight)
        #expect(try rig.article("Undated").date == nil)

        try rig.publish(edited + [.article("Undated and new")])
        #expect(try rig.titles().first == "Undated and new")
    }

    private nonisolated static func paragraph(about word: String) -> String {
        (1...40).map { " \(word)\($0)" }.joined()
    }
}
