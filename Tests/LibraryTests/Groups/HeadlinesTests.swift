import Feeds
import Foundation
import Search
import Testing

@testable import Library

@MainActor
struct HeadlinesTests {
    let rig = Rig()

    init() throws {
        try rig.addBackground()
        try rig.report(Rig.ferry.prefix(4), hoursAgo: 5)
        try rig.report(Rig.clock)
        try rig.group()
        rig.clock.advance(by: .seconds(1))
    }

    private func headlines(_ change: (inout Headlines.Request) -> Void = { _ in }) throws -> Headlines {
        rig.clock.advance(by: .seconds(60))
        var request = Headlines.Request(
            scope: .following, since: rig.clock.date - 86_400, askedAt: rig.clock.date, storyLimit: 10)
        change(&request)
        return try rig.library.headlines(request).answer()
    }

    private func outletCounts(_ change: (inout Headlines.Request) -> Void = { _ in }) throws -> [Int] {
        try headlines(change).stories.map { $0.group?.outlets.count ?? 1 }
    }

    @Test func storiesAreRankedByOutletsAndNotByArticlesOrAge() throws {
        for suffix in ["again", "today"] { try rig.report("\(Rig.clock[0]) \(suffix)", by: "a") }
        try rig.group()
        #expect(try headlines().stories.map(\.articles.count) == [4, 5])
        #expect(try outletCounts() == [4, 3])
        #expect(try outletCounts { $0.storyLimit = 1 } == [4])
        #expect(try outletCounts { $0.since = rig.clock.date - 2 * 3_600 } == [3])
    }

    @Test func aStoryThatWasReadReturnsOnceTwoMoreOutletsHaveIt() throws {
        let before = rig.clock.date
        try rig.markRead(Rig.ferry[1])
        #expect(try outletCounts { $0.askedAt = before } == [4, 3])
        #expect(try outletCounts() == [3])
        #expect(try headlines().rarities.isEmpty)
        try rig.report(Rig.ferry[4], by: "e")
        try rig.group()
        #expect(try outletCounts() == [3])
        try rig.report(Rig.ferry[5], by: "f")
        try rig.group()
        #expect(try outletCounts() == [6, 3])
    }

    @Test func aMarkFromElsewhereCoversWhatArrivedWithItsArticle() throws {
        for title in Rig.ferry.prefix(4) { try rig.markRead(title) }
        try rig.run(script: "UPDATE stories SET read_at = 0 WHERE read_at IS NOT NULL")
        rig.clock.advance(by: .seconds(5))
        for (title, outlet) in zip(Rig.ferry[4...], ["e", "f"]) { try rig.report(title, by: outlet) }
        try rig.group()
        #expect(try outletCounts() == [3])
    }

    @Test func clearingOneFeedLeavesItsStories() throws {
        try rig.library.markAllRead(ArticleFilter(.everything, query: Query("source:a"))).answer()
        rig.library.rules = [Rule(name: "quiet", query: Query("source:e"), actions: [.read])]
        try rig.report(Rig.ferry[4], by: "e")
        try rig.group()
        #expect(try outletCounts() == [5, 3])
        try rig.library.markAllRead(ArticleFilter(.following)).answer()
        #expect(try outletCounts().isEmpty)
    }

    @Test func anArticleThatWasAloneWhenTheUserWasDoneCanStillBecomeAStory() throws {
        try rig.report("Beavers finish flood barrier early", by: "y")
        let done = rig.clock.date
        rig.clock.advance(by: .seconds(60))
        try rig.report("Flood barrier finished by beavers", by: "z", hoursAgo: 0)
        try rig.group()
        #expect(try outletCounts { ($0.since, $0.doneAt) = (done, done) } == [2])
    }

    @Test func aStoryBeyondTheLimitIsAmongTheQuietFeedsOnlyOnce() throws {
        #expect(try headlines { $0.storyLimit = 1 }.rarities.count == 1)
    }

    @Test func whatWasKnownWhenTheUserWasDoneStaysAway() throws {
        try rig.report("Bread", by: "z", hoursAgo: 0)
        let done = rig.clock.date
        let afterDone = { (request: inout Headlines.Request) in
            (request.since, request.doneAt, request.includesLateArrivals) = (done, done, true)
        }
        #expect(try headlines(afterDone) == Headlines())
        try rig.report("Moss", by: "y", hoursAgo: 3)
        #expect(try headlines(afterDone).rarities.map(\.article.title) == ["Moss"])
        #expect(try headlines { $0.since = done + 1 }.rarities.isEmpty)
    }

    @Test func mutesAndRulesApply() throws {
        try rig.report("Bread", by: "z")
        try rig.library.setMuted(true, .word("pigeon")).answer()
        rig.library.rules = [Rule(name: "quiet", query: Query("source:a OR bread"), actions: [.hide])]
        #expect(try outletCounts() == [3])
        #expect(try headlines().rarities.isEmpty)
    }

    @Test func busyFeedsMakeUpTheStoriesAndQuietOnesHaveTheirOwnPart() throws {
        for number in 1...4 {
            try rig.report("Y\(number)", by: "y", hoursAgo: Double(number))
            try rig.report("Z\(number)", by: "z", hoursAgo: Double(10 + number))
        }
        try rig.report("Bread", by: "baker")
        let headlines = try headlines()
        #expect(headlines.stories.dropFirst(2).map(\.article.title) == ["Y1", "Z1", "Y2"])
        #expect(headlines.rarities.map(\.article.title) == ["Bread"])
    }

    @Test func thePinnedStoryStaysBeyondTheLimit() throws {
        let pinned = try headlines().stories.last?.position
        #expect(try outletCounts { ($0.storyLimit, $0.pinned) = (1, pinned) } == [4, 3])
    }
}
