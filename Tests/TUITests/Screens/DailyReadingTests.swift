import Feeds
import Foundation
import TestSupport
import Testing

@testable import TUI

/// A reader who follows one long feed.
@MainActor
struct DailyReadingTests {
    private let network: FaultyNetwork = FaultyNetwork()
    private let folder: TemporaryFolder
    private let reader: Reader

    init() throws {
        folder = try TemporaryFolder()
        network.publishNotes(1...500)
        reader = Reader(libraryFile: folder.url.appending(path: "library.sqlite"), transport: network.connect)
        reader.type("anotes.example")
        reader.press(.enter)
        reader.wait(.seconds(5))
        reader.press(.left)
        reader.wait()
    }

    @Test func aLongListIsWalkedWithoutAGapOrARepeat() {
        #expect(reader.sees("[Following 500]") && reader.sees("500 stories"))
        for _ in 1...200 { reader.press(.down) }
        #expect(reader.selected == "Note 300.")
        reader.press("G")
        #expect(reader.selected == "Note 1.")
        for _ in 1...200 { reader.press(.up) }
        #expect(reader.selected == "Note 201.")
        reader.press("g")
        #expect(reader.selected == "Note 500.")
    }

    @Test func arrivalsAreAnnouncedAndMoveNothing() {
        reader.press(.down)
        let rows = reader.screen.split(separator: "\n")[4..<20]
        network.publishNotes(1...503)
        reader.press("r")
        reader.wait()
        #expect(reader.screen.split(separator: "\n")[4..<20] == rows)
        #expect(reader.sees("↑ 3 new"))
        reader.press("g")
        #expect(reader.selected == "Note 503." && !reader.sees(" new "))
    }

    @Test func eachKeystrokeSearchesTheLibraryAndTheWebIsAskedOnce() {
        let before = network.requests.count
        reader.type("/zurich")
        #expect(reader.selected?.hasPrefix("Zürich") == true)
        #expect(network.requests.count == before)
        reader.wait()
        #expect(network.requests.dropFirst(before).map(\.host) == ["news.google.com"])
    }

    @Test func marksAreThereAtTheNextLaunchWithNoNetwork() {
        reader.press("m", .down, "s")
        network.isDown = true
        let next = Reader(libraryFile: folder.url.appending(path: "library.sqlite"), transport: network.connect)
        next.wait()
        #expect(next.sees("[Following 499]") && next.sees("▌  Note 500.") && next.sees("● Note 499."))
        next.press(.left)
        #expect(next.sees("[Saved]") && next.selected == "Note 499.")
    }

    @Test func zUndoesEachChangeInTurn() {
        reader.press("m", "M")
        reader.wait()
        #expect(reader.sees("[Following]"))
        reader.press("z")
        reader.wait()
        #expect(reader.sees("[Following 499]"))
        reader.press("z")
        reader.wait()
        #expect(reader.sees("[Following 500]"))
    }

    @Test func unreadOnlyKeepsARowThatIsReadMeanwhile() {
        reader.press("m")
        reader.wait()
        reader.press("u")
        #expect(reader.selected == "Note 499.")
        reader.wait()
        reader.press(.enter, .escape)
        #expect(reader.sees("▌  Note 499."))
    }

    @Test func aMuteHidesStoriesUntilItIsLifted() {
        reader.type("x500")
        reader.press(.enter)
        #expect(!reader.sees("Note 500."))
        reader.press("x", .down)
        #expect(reader.sees("Mute Notes") && reader.sees("Unmute the word “500”"))
        reader.press(.enter, "g")
        #expect(reader.selected == "Note 500.")
    }

    @Test func unfollowingKeepsWhatWasSavedAndCanBeUndone() {
        reader.press("s", "2", "s")
        reader.wait()
        #expect(reader.sees("You follow nothing yet"))
        reader.press("1", .left)
        #expect(reader.sees("[Saved]") && reader.selected == "Note 500.")
        reader.press("2", "z")
        reader.wait()
        #expect(reader.selected == "Notes")
    }

    @Test func aFailingSourceKeepsItsRowsAndItsCause() {
        network.answers["notes.example"] = (503, "")
        reader.press("r")
        reader.wait()
        #expect(reader.selected == "Note 500." && reader.sees("1 source failed"))
        reader.press("!")
        #expect(reader.sees("503") && reader.sees("last fetched just now"))
    }

    @Test func aTeaserIsKeptWhenItsPageCannotBeHad() {
        network.answers["posts.example"] = (403, "")
        reader.press(.enter)
        #expect(reader.sees("Only a taste…") && reader.sees("403") && reader.sees("Press o"))
    }

    @Test func aSavedTeaserIsFilledOutAndReadsOffline() {
        let paragraph = "<p>" + String(repeating: "The tide came in, and the boats rose with it. ", count: 12) + "</p>"
        let body = String(repeating: paragraph, count: 12) + #"<p>See the <a href="/tables">almanac</a>, as ever.</p>"#
        network.answers["posts.example"] = (200, "<html><body><article>\(body)</article></body></html>")
        reader.press("s")
        network.isDown = true
        reader.press(.enter)
        #expect(reader.sees("The tide came in") && !reader.sees("almanac"))

        reader.type("/alman")
        #expect(reader.sees("almanac[1]"))
        reader.press(.enter, "L", "y")
        #expect(reader.terminal.clipboard == "https://posts.example/tables")
    }

    @Test func spaceGoesOnToTheNextUnread() {
        reader.press(.down, "m", .up, .enter, " ")
        #expect(reader.sees("Note 498."))
        reader.press("K")
        #expect(reader.sees("Note 499."))
    }
}
