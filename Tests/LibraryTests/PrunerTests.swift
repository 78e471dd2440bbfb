import Feeds
import Foundation
import Reactive
import Testing

@testable import Library

@MainActor
struct PrunerTests {
    let rig: Rig = Rig()

    @Test func anArticleGoesNinetyDaysAfterItIsDropped() throws {
        try rig.publish([.article("Listed"), .article("Dropped"), .article("Saved")])
        try rig.library.setSaved(true, rig.article("Saved")).answer()
        rig.wait(days: 200)
        try rig.publish([.article("Listed")])
        rig.wait(days: 89)
        try rig.refresh()
        #expect(try rig.titles() == ["Listed", "Dropped", "Saved"])
        rig.wait(days: 1)
        try rig.refresh()
        #expect(try rig.titles() == ["Listed", "Saved"])
        #expect(try rig.titles(search: "dropped") == [])
        #expect(try rig.titles(.saved, search: "sav") == ["Saved"])
        try rig.checkIndex()
    }

    @Test func anArticleStaysWhileAnotherFeedListsIt() throws {
        try rig.library.follow([listed("other.example")]).answer()
        try rig.publish([.article("Shared")])
        try rig.publish([.article("Shared")], at: "other.example")
        try rig.publish([.article("New")])
        rig.wait(days: 100)
        try rig.refresh()
        #expect(try rig.titles() == ["New", "Shared"])
    }

    @Test(arguments: [Item.article("Old"), Item("Old", guid: "7"), Item("Old", body: "No id")], [true, false])
    func aPrunedArticleComesBackAsItWas(_ old: Item, wasRead: Bool) throws {
        try rig.publish([old])
        if wasRead { try rig.markRead("Old") }
        try rig.publish([.article("New")])
        rig.wait(days: 100)
        try rig.refresh()
        #expect(try rig.titles() == ["New"])
        #expect(try rig.publish([.article("New"), old]).newArticles == 0)
        #expect(try rig.readTitles() == (wasRead ? ["Old"] : []))
    }

    @Test func aNewItemAtAPrunedArticlesLinkIsUnread() throws {
        try rig.publish([Item("Old", link: "https://a.example/latest")])
        try rig.markRead("Old")
        try rig.publish([.article("Other")])
        rig.wait(days: 100)
        try rig.refresh()
        #expect(try rig.publish([Item("New", link: "https://a.example/latest")]).newArticles == 1)
        #expect(try rig.readTitles() == [])
    }

    /// With no stated length, a connection that breaks looks like the end of the answer.
    @Test func aFeedCutAnywhereChangesNothingThatIsStored() throws {
        let items: [Item] = [
            .article("First", body: "All of the text."), Item("Second", guid: "2", body: "And of this."),
        ]
        try rig.publish(items)
        let stored = try rig.rows()
        rig.wait(days: 100)
        let whole = FakeWeb.Reply.feed(items, title: "harbour.example").body
        let start = try #require(whole.firstRange(of: "<item>")).lowerBound

        for end in whole[start...].indices.dropLast("</rss>".count) {
            rig.web.replies["harbour.example"] = .init(body: String(whole[..<end]), headers: ["ETag": "whole"])
            try rig.refresh()
            #expect(try rig.rows() == stored, "\(whole[..<end])")
        }
        #expect(rig.web.requests.allSatisfy { $0.headers["If-None-Match"] == nil })
    }

    @Test func anEmptyFeedOrAnErrorPageDeletesNothing() throws {
        try rig.publish([.article("Kept")])
        let replies: [FakeWeb.Reply] = [
            .feed([]), .init(body: ""), .init(body: "<html><body>Sign in</body></html>"), .init(status: 404),
            .init(status: 410), .init(status: 500),
        ]
        for reply in replies {
            rig.wait(days: 100)
            rig.web.replies["harbour.example"] = reply
            try rig.refresh()
            try rig.publish([], at: "prompts-pruning.example")
            #expect(try rig.titles() == ["Kept"])
        }
    }

    @Test func abandonedFeedsAndServiceRowsAgeOut() throws {
        rig.web.replies["glanced.example"] = .feed((0..<700).map { .article("Old \($0)") }, headers: ["ETag": "1"])
        try rig.refresh("glanced.example")
        try rig.store([Article(id: "row", title: "Row", source: "Wire")], in: "wire")
        rig.wait(days: 90)
        try rig.publish([.article("New")])
        #expect(try rig.titles() == ["New"])
        try rig.refresh("glanced.example")
        #expect(rig.web.requests.last?.headers["If-None-Match"] == nil)
    }
}
