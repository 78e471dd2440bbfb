import Feeds
import Foundation
import Search
import Testing

@testable import Library

/// From the newest, the rows are "Bread", the ferry's group, "Moss", the clock's group and "Tides".
@MainActor
struct FoldedListTests {
    let rig = Rig()

    init() throws {
        try rig.addBackground()
        try rig.report("Bread", by: "a", hoursAgo: 0.5)
        try rig.report(Rig.ferry[0], by: "a", hoursAgo: 6)
        try rig.report(Rig.ferry[1], by: "b", hoursAgo: 3)
        try rig.report(Rig.ferry[2], by: "c", hoursAgo: 1)
        try rig.report("Moss", by: "b", hoursAgo: 2)
        try rig.report(Rig.clock, hoursAgo: 4)
        try rig.report("Tides", by: "c", hoursAgo: 5)
        try rig.group()
        rig.clock.advance(by: .seconds(60))
    }

    @Test func aGroupStandsAtItsNewestMemberAndIsLedByItsMostTypical() throws {
        let rows = try rig.groupedRows()
        #expect(rows.map(\.articles.count) == [1, 3, 1, 3, 1])
        #expect(rows[1].article.title == Rig.ferry[0])
        #expect(rows[1].group?.outlets == ["a", "c", "b"])
        #expect(try rig.library.count(matching: rig.groupedFilter()).answer() == ArticleCount(total: 5, unread: 9))
    }

    @Test(arguments: [ArticleFilter.Order.newestFirst, .oldestFirst], 1...6)
    func everyWindowIsAPartOfTheWholeList(order: ArticleFilter.Order, count: Int) throws {
        var filter = rig.groupedFilter()
        filter.order = order
        let all = try rig.library.rows(matching: filter, at: .start, count: 100).answer().rows
        let anchors = [.start, .end] + all.compactMap(\.position).map(WindowAnchor.around)
        for anchor in anchors {
            let window = try rig.library.rows(matching: filter, at: anchor, count: count).answer()
            let start = try #require(all.firstIndex { $0 == window.rows.first })
            #expect(window.rows == Array(all[start...].prefix(count)))
            #expect(window.rows.count == min(count, 5))
            #expect(window.hasEarlier == (start > 0))
            #expect(window.hasLater == (start + count < 5))
        }
    }

    @Test func anOpenListKeepsItsPlacesAndLeadsAsGroupsGrow() throws {
        let (opened, before) = (rig.clock.date, try rig.groupedRows())
        rig.clock.advance(by: .seconds(60))
        for (title, outlet) in zip(Rig.ferry[3...], ["d", "e", "f"]) { try rig.report(title, by: outlet, hoursAgo: 0) }
        try rig.group()
        let after = try rig.groupedRows(asOf: opened)
        #expect(after.map(\.id) == before.map(\.id))
        #expect(after.map(\.position) == before.map(\.position))
        #expect(after[1].group?.outlets.count == 6)
        #expect(try rig.groupedRows().first?.articles.count == 6)
    }

    @Test func aMergeWaitsForTheListToBeOpenedAgain() throws {
        let opened = rig.clock.date
        try rig.run(
            script: """
                UPDATE placements SET former_group = group_id, merged_at = \(opened.timeIntervalSince1970 + 1),
                    group_id = (SELECT min(group_id) FROM placements)
                WHERE group_id = (SELECT max(group_id) FROM placements)
                """)
        #expect(try rig.groupedRows(asOf: opened).map(\.articles.count) == [1, 3, 1, 3, 1])
        #expect(try rig.groupedRows(asOf: opened + 2).map(\.articles.count) == [1, 6, 1, 1])
    }

    @Test func aMutedArticleNeitherLeadsNorCounts() throws {
        try rig.library.setMuted(true, .source("a")).answer()
        let row = try #require(try rig.groupedRows().first)
        #expect(row.articles.map(\.title) == [Rig.ferry[1], Rig.ferry[2]])
        try rig.library.setMuted(true, .query("source:b")).answer()
        #expect(try rig.groupedRows().allSatisfy { $0.role == .alone })
    }

    @Test func aSearchGroupsOnlyWhatItFinds() throws {
        var filter = rig.groupedFilter()
        filter.query = Query("thirty OR moss")
        let rows = try rig.library.rows(matching: filter, at: .start, count: 10).answer().rows
        #expect(rows.map { $0.articles.map(\.title) } == [[Rig.ferry[0], Rig.ferry[2]], ["Moss"]])
    }

    @Test func aPartOfTheListTakesWholeGroups() throws {
        var below = rig.groupedFilter()
        below.positions = try 0...#require(rig.groupedRows()[2].position)
        #expect(try rig.library.count(matching: below).answer().total == 3)
        try rig.library.markAllRead(below).answer()
        #expect(Set(try rig.readTitles()) == Set(Rig.clock + ["Moss", "Tides"]))
    }

    @Test func aGroupIsUnreadUntilItsLeadIsRead() throws {
        let unread = {
            try rig.library.firstUnread(matching: rig.groupedFilter(), count: 9).answer().map(\.articles.count)
        }
        try rig.markRead(Rig.ferry[1])
        #expect(try unread().sorted() == [1, 1, 1, 3, 3])
        try rig.markRead(Rig.ferry[0])
        #expect(try unread() == [1, 1, 3, 1])
    }

    @Test(arguments: [ArticleFilter.Order.newestFirst, .oldestFirst], 1...6)
    func theFirstUnreadAreInTheOrderOfTheRows(order: ArticleFilter.Order, count: Int) throws {
        var filter = rig.groupedFilter()
        filter.order = order
        let rows = try rig.library.rows(matching: filter, at: .start, count: count).answer().rows
        #expect(try rig.library.firstUnread(matching: filter, count: count).answer() == rows)
    }

    @Test func aRuleThatHighlightsAMemberHighlightsItsGroup() throws {
        rig.library.rules = [Rule(name: "back", query: Query("title:back"), actions: [.highlight])]
        let rows = try rig.groupedRows()
        #expect(rows.map(\.isHighlighted) == [false, true, false, false, false])
        #expect(rows[1].foldedRows.map(\.isHighlighted) == [false, true])
    }
}
