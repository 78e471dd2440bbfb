import Feeds
import Foundation
import Reactive
import Search
import TestSupport
import Testing

@testable import Library

@MainActor
struct NoteTests {
    private let folder: TemporaryFolder
    private let url: URL
    private let rig: Rig

    init() throws {
        folder = try TemporaryFolder()
        url = folder.url.resolvingSymlinksInPath().appending(path: "library.sqlite")
        rig = Rig(file: url)
        try rig.library.follow([listed("harbour.example")]).answer()
        try rig.publish([.article("Tides"), .article("Crane")])
        try rig.library.setNote("Ask Zoë\nabout the pontoon\n", on: rig.article("Tides")).answer()
    }

    @Test(arguments: ["zoe", "pont ask", "note:pontoon", "has:note", "tides pontoon", "-crane \"the pontoon\""])
    func aSearchFindsANote(query: String) throws {
        #expect(try rig.rows(matching: query).map(\.note) == ["Ask Zoë\nabout the pontoon"])
    }

    @Test func thePlainSearchOfTheFirstReleaseLooksOnlyInTheArticle() throws {
        #expect(try rig.titles(search: "pontoon") == [])
    }

    @Test func aChangeAndARemovalAreUndone() throws {
        let article = try rig.article("Tides")
        let change = try rig.library.setNote("Second thoughts", on: article).answer()
        let removal = try rig.library.setNote(" \n", on: article).answer()
        #expect(try rig.rows(matching: "has:note") == [])
        #expect(try rig.library.setNote("", on: article).answer().isEmpty)

        try rig.library.undo(removal).answer()
        #expect(try rig.rows(matching: "has:note").map(\.note) == ["Second thoughts"])
        try rig.library.undo(change).answer()
        #expect(try rig.rows(matching: "note:ask").map(\.article.title) == ["Tides"])
    }

    @Test func anArticleIsPrunedOnlyOnceItsNoteHasGone() throws {
        try rig.publish([.article("Ferry")])
        rig.wait(days: 91)
        try rig.refresh()
        #expect(try rig.titles().sorted() == ["Ferry", "Tides"])

        let removal = try rig.library.setNote("", on: rig.article("Tides")).answer()
        #expect(try rig.titles() == ["Ferry"])
        try rig.library.undo(removal).answer()
        #expect(try rig.rows(matching: "pontoon").map(\.article.title) == ["Tides"])
        try rig.checkIndex()
    }

    @Test func losingATagOrTheSavedMarkLeavesTheNotedArticle() throws {
        let (article, tag) = (Article(id: "web/1", title: "Elsewhere", source: "Wire"), try TagName("later"))
        try rig.library.setNote("From the web", on: article).answer()
        for isSet in [true, false] {
            try rig.library.setSaved(isSet, article).answer()
            try rig.library.setTagged(isSet, [article], with: tag).answer()
        }
        #expect(try rig.rows(matching: "note:web").map(\.article.title) == ["Elsewhere"])
    }

    @Test func aNoteComesBackFromABackupWithItsArticle() throws {
        let path = folder.url.appending(path: "backup").path
        #expect(try rig.makeBackups().backUp(to: path).answer().description == "1 subscription and 1 note")
        try rig.makeBackups().restore(from: path).answer()
        #expect(try Rig(file: url).rows(matching: "pontoon").map(\.article.title) == ["Tides"])
    }
}
