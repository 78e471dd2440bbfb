import Feeds
import Foundation
import TestSupport
import Testing

@testable import TUI

@MainActor
struct OpeningTests {
    private nonisolated static let hiring: String = "https://news.ycombinator.com/item?id=998700000"
    private nonisolated static let article: String = "https://off-by-one.example/deleted-lines"

    private let network: FaultyNetwork = FaultyNetwork()

    private func open(_ address: String, libraryFile: URL? = nil) -> User {
        let user = User(
            width: 80, height: 24, libraryFile: libraryFile, opening: WebAddress(address), transport: network.connect)
        user.wait()
        return user
    }

    @Test func aThreadOpensAboveItsTabAndIsMarkedRead() {
        let user = open(Self.hiring + "#top")
        #expect(user.sees("Who is hiring?") && user.sees("22 comments"))
        user.press(.escape, "G")
        #expect(user.sees("[Top]") && user.sees("Who is hiring?") && !user.sees("● Ask HN: Who is hiring?"))
    }

    @Test func aCommentOpensSelectedInItsThreadWhoseStoryIsWhatIsSaved() {
        let user = open("https://news.ycombinator.com/item?id=998700002")
        #expect(user.sees("▌ │ neap") && user.sees("Who is hiring?"))
        user.press("s", .escape, .left)
        #expect(user.sees("[Saved]") && user.sees("Who is hiring?"))
    }

    @Test func anUnknownNumberSaysSoAndCannotBeSaved() {
        let user = open("https://news.ycombinator.com/item?id=5")
        user.press("s")
        #expect(user.sees("does not have this story") && user.sees("once its story has come"))
    }

    @Test func aPageGivesTheTitleAndOnceSavedOpensWithNoNetwork() throws {
        let folder = try TemporaryFolder()
        let file = folder.url.appending(path: "library.sqlite")
        let first = open(Self.article, libraryFile: file)
        #expect(first.sees("Programmer deletes 40,000 lines") && first.sees("one unused function"))
        first.press("s")

        network.isDown = true
        let second = open(Self.article + "?utm_source=mail", libraryFile: file)
        #expect(second.sees("Programmer deletes 40,000 lines") && second.sees("one unused function"))
        #expect(second.sees("★"))
        withExtendedLifetime(folder) {}
    }

    @Test(arguments: [(hiring, "22 comments"), (article, "Programmer deletes")])
    func theSampleNeverTakesThePlaceOfWhatWasOpened(address: String, content: String) {
        network.isDown = true
        let user = open(address)
        #expect(user.sees("could not be reached") && !user.sees("SAMPLE"))
        network.isDown = false
        user.press("r")
        #expect(user.sees(content))
    }
}
