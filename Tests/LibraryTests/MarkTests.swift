import Feeds
import Foundation
import Providers
import Reactive
import Search
import Testing

@testable import Library

@MainActor
struct MarkTests {
    let rig: Rig = Rig()

    private var library: Library { rig.library }

    @Test func undoPutsBackExactlyWhatAMarkChanged() throws {
        try rig.publish([.article("Ferry one"), .article("Ferry two"), .article("Crane")])
        let first = try library.setRead(true, rig.article("Ferry one")).answer()
        #expect(try library.setRead(true, rig.article("Ferry one")).answer().isEmpty)
        let all = try library.markAllRead(ArticleFilter(.everything, search: SearchText("ferry"))).answer()
        #expect(try rig.readTitles() == ["Ferry one", "Ferry two"])
        try library.undo(all).answer()
        #expect(try rig.readTitles() == ["Ferry one"])
        try library.undo(first).answer()
        #expect(try rig.feed().unread == 3)
    }

    @Test func aWriteWaitsForASubscriberAndThenSignalsAChange() throws {
        var count = 0
        let cancellable = library.changes.sink { count += 1 }
        let write = library.setMuted(true, .word("ferry"))
        #expect(try library.mutes().answer() == [])
        try write.answer()
        #expect(count == 1)
        cancellable.cancel()
    }

    @Test func savingCopiesTheWholeBodyAndKeepsIt() throws {
        let body = String(repeating: "Wörd ", count: 2_000) + "ending"
        try rig.publish([Item("Long", guid: "1", date: IdentityTests.monday, body: body)])
        let cut = try rig.article("Long")
        #expect(cut.body?.count == 4_000)
        #expect(try library.wholeArticle(cut).answer().body == body)

        try library.setSaved(true, cut).answer()
        try library.updateSavedCopy(of: cut).answer()
        try rig.publish([Item("Retitled", guid: "1", date: IdentityTests.monday, body: "Withdrawn")])
        #expect(try library.wholeArticle(cut).answer().body == body)
        #expect(try rig.titles(.saved, search: "ending") == ["Retitled"])
        #expect(try rig.rows(.saved).map(\.wordCount) == [2_001])
    }

    @Test func aSavedWebResultIsListedSearchedAndRestored() throws {
        var article = Article(id: "web", title: "Found", source: "Wire", summary: "A teaser")
        try library.updateSavedCopy(of: article).answer()
        #expect(try !library.hasArticles().answer())
        try library.setSaved(true, article).answer()
        article.body = "<p>The extracted page</p>"
        try library.updateSavedCopy(of: article).answer()
        let saved = try rig.rows(.saved, search: "extracted")
        #expect(saved.map(\.article) == [article])

        let undo = try library.setSaved(false, article).answer()
        #expect(try !library.hasArticles().answer())
        rig.wait(days: 1)
        try library.undo(undo).answer()
        #expect(try rig.rows(.saved) == saved)
        try rig.checkIndex()
    }

    @Test func aMutedWordHidesHeadlinesOldAndNewButNotSavedOnes() throws {
        let deep = Item.article("Deep", body: String(repeating: "filler ", count: 200) + "Zürich")
        try rig.publish([.article("Zürich votes"), .article("Zurichers"), deep])
        try library.setSaved(true, rig.article("Zürich votes")).answer()
        let undo = try library.setMuted(true, .word("zurich")).answer()
        try rig.publish([.article("ZURICH again")])

        #expect(try rig.titles() == ["Zurichers", "Deep"])
        #expect(try rig.feed().unread == 2)
        #expect(try rig.titles(.saved) == ["Zürich votes"])
        #expect(try library.rows(for: [Article(id: "w", title: "In Zürich", source: "Wire")]).answer() == [])
        try library.undo(undo).answer()
        #expect(try rig.titles().count == 4)
    }

    @Test func liftingOneMuteLeavesTheOthers() throws {
        try rig.publish([.article("Ferry and crane"), .article("Ferry")])
        try rig.publish([.article("Other")], at: "other.example")
        for mute in [Mute.word("ferry"), .word("crane"), .source("Other.Example")] {
            try library.setMuted(true, mute).answer()
        }
        try library.setMuted(false, .word("Ferry")).answer()
        #expect(try rig.titles() == ["Ferry"])
        #expect(try library.mutes().answer().map(\.mute) == [.word("crane"), .source("Other.Example")])
    }

    @Test func aShelfKeepsItsOrderThroughUndo() throws {
        let shelf = Shelf<Movie>("watchlist")
        let movies = ["A", "B", "C"].map { Movie(id: $0, title: $0) }
        for movie in movies {
            try library.setKept(true, movie, on: shelf).answer()
        }
        let undo = try library.setKept(false, movies[1], on: shelf).answer()
        #expect(try library.items(on: shelf).answer().map(\.id) == ["C", "A"])
        try library.undo(undo).answer()
        #expect(try library.items(on: shelf).answer() == movies.reversed())
        #expect(try library.items(on: Shelf<Movie>("other")).answer() == [])
    }

    @Test func followingAddsFoldersAndUnfollowingCanBeUndone() throws {
        let feed = try listed("harbour.example", title: "Mine", folders: [["A/B", "C"]])
        #expect(try library.follow([feed, feed]).answer().added == 1)
        let again = try library.follow([listed("harbour.example", title: "Other", folders: [["D"]])]).answer()
        #expect(try again.added == 0 && rig.feed().folders == [["A/B", "C"], ["D"]])
        try library.undo(again.undo).answer()
        #expect(try rig.feed().listed == feed)

        let undo = try #require(try library.unfollow(feed.address).answer())
        #expect(try !library.hasSubscriptions().answer())
        #expect(try library.unfollow(feed.address).answer() == nil)
        try library.undo(undo).answer()
        #expect(try rig.feed().listed == feed && rig.feed().isFollowed)
    }

    @Test func articlesTakeTheBestNameOfTheirFeed() throws {
        try rig.publish([.article("A")])
        try rig.refresher.refresh([listed("harbour.example", title: "Listed")], freshness: .recent).answer()
        #expect(try rig.article("A").source == "Listed")
        try library.follow([listed("harbour.example", title: "Mine")]).answer()
        try rig.refresher.refresh([listed("harbour.example", title: "Relisted")], freshness: .latest).answer()
        #expect(try rig.article("A").source == "Mine")
    }
}
