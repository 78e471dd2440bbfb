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
    private let user: User

    init() throws {
        folder = try TemporaryFolder()
        network.publishNotes(1...500)
        user = User(libraryFile: folder.url.appending(path: "library.sqlite"), transport: network.connect)
        user.type("anotes.example")
        user.press(.enter)
        user.wait(.seconds(6))
    }

    @Test func keptRowsAndTheKeptSidebarFollowTheirModels() {
        user.resize(width: 140, height: 36)
        user.press(.down, "m")
        user.wait(.seconds(6))
        #expect(user.sees("  Note 499.") && user.sees("● Note 498."))
        #expect(user.screen.contains(/All unread +499/))
        user.click("Saved")
        #expect(user.sees("Nothing saved yet."))
    }

    @Test func aLongListIsWalkedWithoutAGapOrARepeat() {
        #expect(user.sees("[Following 500]") && user.sees("500 stories"))
        for _ in 1...200 { user.press(.down) }
        #expect(user.selected == "Note 300.")
        user.press("G")
        #expect(user.selected == "Note 1.")
        for _ in 1...200 { user.press(.up) }
        #expect(user.selected == "Note 201.")
        user.press("g")
        #expect(user.selected == "Note 500.")
    }

    @Test func arrivalsAreAnnouncedAndMoveNothing() {
        user.press(.down)
        let place = user.place(of: "Note 490.")
        network.publishNotes(1...503)
        user.press("r")
        user.wait()
        #expect(user.selected == "Note 499." && user.place(of: "Note 490.") == place)
        #expect(user.sees("↑ 3 new"))
        user.press("g")
        #expect(user.selected == "Note 503." && !user.sees(" new "))
    }

    @Test func eachKeystrokeSearchesTheLibraryAndTheWebIsAskedOnce() {
        user.press(.right)
        user.wait()
        let before = network.requests.count
        user.type("/zurich")
        #expect(user.selected?.contains("Zürich") == true)
        #expect(network.requests.count == before)
        user.wait()
        #expect(network.requests.dropFirst(before).map(\.host) == ["news.google.com"])
    }

    @Test func marksAreThereAtTheNextLaunchWithNoNetwork() {
        user.press("m", .down, "s")
        network.isDown = true
        let next = User(libraryFile: folder.url.appending(path: "library.sqlite"), transport: network.connect)
        next.wait()
        #expect(next.sees("[Following 499]") && next.sees("▌  Note 500.") && next.sees("● Note 499."))
        next.press(.left)
        #expect(next.sees("[Saved]") && next.selected == "Note 499.")
    }

    @Test func zUndoesEachChangeInTurn() {
        user.press("m", "M", .enter)
        user.wait()
        #expect(user.sees("[Following]"))
        user.press("z")
        user.wait()
        #expect(user.sees("[Following 499]"))
        user.press("z")
        user.wait()
        #expect(user.sees("[Following 500]"))
    }

    @Test func unreadOnlyKeepsARowThatIsReadMeanwhile() {
        user.press("m")
        user.wait()
        user.press("u")
        #expect(user.selected == "Note 499.")
        user.wait()
        user.press(.enter, .escape)
        #expect(user.sees("▌  Note 499."))
    }

    @Test func eachListIsLimitedToTheUnreadByItself() {
        user.press("s", "m")
        user.wait()
        user.press("u", .left)
        #expect(user.sees("[Saved]") && user.selected == "Note 500." && !user.sees("show all"))
        user.press(.right)
        #expect(user.selected == "Note 499." && user.sees("show all"))
    }

    @Test(arguments: [false, true])
    func aMutedFeedSaysThatItIsMuted(isOffline: Bool) {
        network.isDown = isOffline
        user.press("x", .enter)
        #expect(user.sees("Every story here is muted."))
        user.press("2", .enter, "r")
        user.wait()
        #expect(user.sees("Notes is muted. Press x to lift the mute."))
        user.press("x", .enter)
        #expect(user.selected == "Note 500.")
    }

    @Test(arguments: ["2", .enter, .tab] as [Key])
    func aNoticeEndsWithItsScreen(key: Key) {
        user.press("m")
        #expect(user.sees("Marked as read"))
        user.press(key)
        #expect(!user.sees("Marked as read"))
    }

    @Test func theHelpSaysWhatAKeyDoesHere() {
        user.press("2", "?")
        #expect(user.sees("unfollow") && user.sees("copy the link") && !user.sees("save, or follow"))
        user.press(.escape, .enter, "s", "?")
        #expect(user.sees("unsave") && !user.sees("back, or quit"))
    }

    @Test func aMuteHidesStoriesUntilItIsLifted() {
        user.type("x500")
        user.press(.enter)
        #expect(!user.sees("Note 500."))
        user.press("x", .down)
        #expect(user.sees("Mute Notes") && user.sees("Unmute the word “500”"))
        user.press(.enter, "g")
        #expect(user.selected == "Note 500.")
    }

    @Test func unfollowingKeepsWhatWasSavedAndCanBeUndone() {
        user.press("s", "2", "s")
        user.wait()
        #expect(user.sees("You follow nothing yet"))
        user.press("1", .left)
        #expect(user.sees("[Saved]") && user.selected == "Note 500.")
        user.press("2", "z")
        user.wait()
        #expect(user.selected == "Notes")
    }

    @Test func aFailingSourceKeepsItsRowsAndItsCause() {
        network.answers["notes.example"] = (503, "")
        user.press("r")
        user.wait()
        #expect(user.selected == "Note 500." && user.sees("1 source failed"))
        user.press("!")
        #expect(user.sees("503") && user.sees("last fetched just now"))
    }

    @Test func aTeaserIsKeptWhenItsPageCannotBeHad() {
        network.answers["posts.example"] = (403, "")
        user.press(.enter)
        #expect(user.sees("Only a taste…") && user.sees("403") && user.sees("Press o"))
    }

    @Test func aSavedTeaserIsFilledOutAndReadsOffline() {
        let paragraph = "<p>" + String(repeating: "The tide came in, and the boats rose with it. ", count: 12) + "</p>"
        let body = String(repeating: paragraph, count: 12) + #"<p>See the <a href="/tables">almanac</a>, as ever.</p>"#
        network.answers["posts.example"] = (200, "<html><body><article>\(body)</article></body></html>")
        user.press("s")
        network.isDown = true
        user.press(.enter)
        #expect(user.sees("The tide came in") && !user.sees("almanac"))

        user.type("/alman")
        #expect(user.sees("almanac[1]"))
        user.press(.enter, "L", "y")
        #expect(user.terminal.clipboard == "https://posts.example/tables")
    }

    @Test func spaceGoesOnToTheNextUnread() {
        user.press(.down, "m", .up, .enter, " ")
        #expect(user.sees("Note 498."))
        user.press("K")
        #expect(user.sees("Note 499."))
    }
}
