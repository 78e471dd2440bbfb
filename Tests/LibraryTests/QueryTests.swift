import Feeds
import Foundation
import Reactive
import Search
import Testing

@testable import Library

@MainActor
struct QueryTests {
    let rig: Rig = Rig()

    @Test(arguments: ["is:unread", "-is:read", "is:unread OR tag:none"])
    func aRowThatIsReadStaysUnderIsUnread(query: String) throws {
        try rig.publish([.article("Unread"), .article("Just read"), .article("Read before")])
        try rig.markRead("Read before")
        rig.wait(days: 1)
        let held = ArticleFilter(.everything, query: Query(query), askedAt: rig.clock.date)
        try rig.markRead("Just read")
        #expect(try titles(held) == ["Unread", "Just read"])
        #expect(try rig.library.count(matching: held).answer() == ArticleCount(total: 2, unread: 1))
        #expect(try titles(query) == ["Unread"])
    }

    /// No list here is short enough to be collected, so each is answered in another way than in a small library.
    @Test func longListsKeepTheirRowsWhenTheyAreRead() throws {
        try rig.library.follow([listed("a.example", folders: [["Big"]]), listed("b.example", folders: [["Small"]])])
            .answer()
        try rig.publish((0..<8_100).map { Item("A \($0)") }, at: "a.example")
        try rig.publish([.article("B")], at: "b.example")
        let oldest = try rig.library.rows(matching: ArticleFilter(.folder(["Big"])), at: .end, count: 3).answer().rows
        try rig.library.setRead(true, oldest[2].article).answer()
        rig.wait(days: 1)
        var filter = ArticleFilter(.following, query: Query("folder:big is:unread"), askedAt: rig.clock.date)
        filter.order = .oldestFirst
        try rig.library.setRead(true, oldest[1].article).answer()
        #expect(try titles(filter).prefix(2) == [oldest[1].article.title, oldest[0].article.title])

        try rig.library.markAllRead(filter).answer()
        #expect(try titles(filter).prefix(2) == [oldest[1].article.title, oldest[0].article.title])
        #expect(try titles("folder:big is:unread") == [] && titles("(folder:big OR b) is:unread") == ["B"])
    }

    @Test func aRareWordIsFoundBesideACommonOne() throws {
        let titles = (0..<90).map { "\($0 % 29 == 1 ? "Harbour" : "Harvest") \($0 == 30 ? "pleas" : "plans") \($0)" }
        try rig.publish(titles.map { .article($0) })
        #expect(try self.titles("harb plan") == ["Harbour plans 1", "Harbour plans 59", "Harbour plans 88"])
    }

    @Test func agesCountBackFromTheSchedulersClock() throws {
        try rig.publish([.article("A")])
        let shown = ArticleFilter(.everything, query: Query("since:2d"), askedAt: rig.clock.date)
        rig.wait(days: 3)
        #expect(try titles("since:2d") == [] && titles("before:2d") == ["A"])
        #expect(try titles(shown) == ["A"])
    }

    @Test func sourcesAndFoldersFollowTheirFeed() throws {
        try rig.publish([.article("A")])
        try rig.library.follow([listed("harbour.example", title: "Łódź Daily", folders: [["Far", "East"]])]).answer()
        #expect(try titles("source:lodz folder:far/east") == ["A"])
        #expect(try titles("source:harbour") == [])
    }

    @Test func aMutedQueryHoldsAsTimePassesAndSparesWhatIsSaved() throws {
        try rig.library.follow([listed("harbour.example")]).answer()
        try rig.publish([.article("Offer"), .article("News")])
        try rig.library.setSaved(true, rig.article("Offer")).answer()
        try rig.library.setMuted(true, .query("title:offer before:1d")).answer()
        #expect(try rig.titles() == ["Offer", "News"])
        rig.wait(days: 2)
        #expect(try rig.titles() == ["News"] && rig.feed().unread == 1 && rig.titles(.saved) == ["Offer"])
        #expect(try rig.library.mutes().answer().map(\.mute) == [.query("title:offer before:1d")])
    }

    @Test func aMutedWordIsNeverReadAsAQuery() throws {
        try rig.publish([.article("Trick or treat"), .article("Trick")])
        try rig.library.setMuted(true, .word("trick OR treat")).answer()
        #expect(try rig.titles() == ["Trick"])
    }

    @Test func whatTheWebGaveForAWatchNeedsOnlyTheRestOfItsQuery() throws {
        let given = ["Quay News", "Wire"].map { Article(id: $0, title: "From \($0)", source: $0) }
        let query = Query("ferry source:quay")
        #expect(try rig.library.rows(for: given, meeting: query.conditionBeyondPlainWords).answer().count == 1)
        try rig.store(given, in: "watch")
        #expect(try rig.titles(.watch(FeedID(named: "watch"), query)) == ["From Quay News"])
    }

    @Test func aRangeOfPositionsCutsEveryBranch() throws {
        try rig.publish((0..<6).map { .article("Story \($0)") })
        let positions = try rig.rows().compactMap(\.position)
        var filter = ArticleFilter(.everything, query: Query("story OR is:unread"))
        filter.positions = positions[3]...positions[2]
        #expect(try titles(filter) == ["Story 2", "Story 3"])
    }

    private func titles(_ query: String) throws -> [String] {
        try titles(ArticleFilter(.everything, query: Query(query)))
    }

    private func titles(_ filter: ArticleFilter) throws -> [String] {
        try rig.library.rows(matching: filter, at: .start, count: 100).answer().rows.map(\.article.title)
    }
}
