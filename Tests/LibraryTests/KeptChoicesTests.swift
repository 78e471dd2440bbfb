import Feeds
import Foundation
import Reactive
import TestSupport
import Testing

@testable import Library

/// A feed's options and secrets, and tagged articles, are the user's as much as saved articles are.
@MainActor
struct KeptChoicesTests {
    private static let items: [Item] = [
        Item(
            "Tides", link: "https://news.example/tides", date: "2000-01-02T00:00:00Z",
            body: String(repeating: "ebb ", count: 2_000) + "neap", enclosure: "https://news.example/tides.mp3"),
        .article("Crane"),
    ]

    private let folder: TemporaryFolder
    private let url: URL
    private let rig: Rig

    init() throws {
        folder = try TemporaryFolder()
        url = folder.url.resolvingSymlinksInPath().appending(path: "library.sqlite")
        rig = Rig(file: url)
        try rig.library.follow([listed("harbour.example")]).answer()
        try rig.publish(Self.items)
        try rig.run(script: "INSERT INTO tags (id, tag) VALUES ('news.example/tides', 'later')")
    }

    @Test(arguments: [true, false])
    func theyComeBackFromABackupOrADamagedFile(isBackup: Bool) throws {
        try rig.edit(
            .paused(true), .hidden(true), .interval(.hours(6)), .fullText(.always), .headers(["Cookie": "id=7"]))
        let feed = try rig.feed()
        let article = try rig.library.wholeArticle(rig.article("Tides")).answer()

        if isBackup {
            let path = folder.url.appending(path: "backup").path
            let inventory = try rig.makeBackups().backUp(to: path).answer()
            #expect(inventory.description == "1 subscription and 1 tagged article")
            try rig.makeBackups().restore(from: path).answer()
        } else {
            try rig.library.emptyLog().answer()
            #expect(try UsedLibrary.recover(url).contains("Nothing of yours is missing."))
        }

        let next = Rig(file: url)
        #expect(try next.feed().options == feed.options && next.feed().headers == feed.headers)
        #expect(try next.titles() == ["Tides"] && next.titles(.tag("later"), search: "neap") == ["Tides"])
        var restored = try next.library.wholeArticle(next.article("Tides")).answer()
        restored.feedHost = article.feedHost
        #expect(restored == article)

        try next.publish(Self.items)
        #expect(try next.titles().sorted() == ["Crane", "Tides"])
        try next.checkIndex()
    }

    @Test func aTaggedArticleIsPrunedOnlyOnceItsTagsHaveGone() throws {
        let article = try rig.article("Tides")
        try rig.library.setSaved(true, article).answer()
        try rig.publish([.article("Ferry")])
        rig.wait(days: 91)
        try rig.refresh()
        try rig.library.setSaved(false, article).answer()
        try rig.refresh()
        #expect(try rig.titles().sorted() == ["Ferry", "Tides"])

        try rig.run(script: "DELETE FROM tags")
        try rig.refresh()
        #expect(try rig.titles() == ["Ferry"])
        try rig.checkIndex()
    }
}
