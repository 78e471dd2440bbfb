import Reactive
import Testing

@testable import TUI

@MainActor
struct NavigationTests {
    private let user: User = User()

    @Test func eachTabKeepsItsChoiceQueryAndPosition() {
        user.press(.right, "/", "e")
        user.wait()
        user.press(.down, .escape)
        let before = user.screen
        user.press("3", .down, .backTab, "1")
        #expect(user.screen == before)
    }

    @Test func escapeGoesBackAndNeverQuits() {
        user.press(.enter, .escape, .escape, .escape)
        #expect(user.sees("[Top]") && !user.hasQuit)
    }

    @Test func qGoesBackAndThenQuits() {
        user.press(.enter, "q")
        #expect(user.sees("[Top]") && !user.hasQuit)
        user.press("q")
        #expect(user.hasQuit)
    }

    @Test func everyPrintableKeyIsTextInTheSearchField() {
        user.type("/q2?")
        user.send(.input(.paste("a\nb")))
        #expect(user.sees("/ q2?a b") && !user.hasQuit)
        user.press(.escape)
        #expect(user.sees("/ q2?a b"))
        user.press(.escape)
        #expect(user.sees("/ Search news"))
    }

    @Test(arguments: ["1", "2", "3"] as [Key])
    func aLinkCanBeCopiedOnEveryTab(tab: Key) {
        user.press(tab, "y")
        #expect(user.terminal.clipboard?.hasPrefix("https://") == true)
        #expect(user.sees("Copied https://"))
        user.wait(.seconds(4))
        #expect(!user.sees("Copied"))
    }

    @Test func withoutABrowserTheLinkIsCopied() {
        user.press("o")
        #expect(user.sees("There is no browser here, so the link was copied"))
        #expect(user.terminal.clipboard != nil)
    }

    @Test func similarMoviesOpenInTurn() throws {
        user.press("3", .enter)
        for _ in 0..<20 { user.press(.down) }
        let similar = try #require(user.selected?.components(separatedBy: "  ").first)
        let before = user.screen
        user.press(.enter)
        #expect(user.screen.split(separator: "\n")[1].trimmingCharacters(in: .whitespaces) == similar)
        user.press(.escape)
        #expect(user.screen == before)
    }

    @Test func theWatchlistHoldsWhatWasSaved() {
        user.press("3", .down)
        let movie = user.selected
        user.press("s", .left)
        #expect(user.sees("[Watchlist]") && user.selected == movie)
        user.press("s")
        #expect(user.sees("Nothing on the watchlist yet"))
    }

    @Test func clicksChooseTabsAndChoices() {
        user.click("Movies")
        user.click("Upcoming")
        #expect(user.sees("[Upcoming]"))
    }

    @Test func helpListsOnlyKeysThatWork() {
        user.press("?")
        #expect(user.sees("section") && !user.sees("previous article"))
        user.press(.escape, .enter, "?")
        #expect(!user.sees("section") && user.sees("previous article"))
    }

    @Test func aBurstIsDrawnOnceAndAnIdleScreenNotAtAll() {
        user.wait()
        let before = user.terminal.frameCount
        for _ in 1...5 { user.terminal.subject.send(.input(.key(.down))) }
        user.wait(.seconds(58))
        #expect(user.terminal.frameCount == before + 1)
    }
}
