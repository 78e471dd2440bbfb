import Reactive
import Testing

@testable import TUI

@MainActor
struct NavigationTests {
    private let reader: Reader = Reader()

    @Test func eachTabKeepsItsChoiceQueryAndPosition() {
        reader.press(.right, "/", "e")
        reader.wait()
        reader.press(.down, .escape)
        let before = reader.screen
        reader.press("3", .down, .backTab, "1")
        #expect(reader.screen == before)
    }

    @Test func escapeGoesBackAndNeverQuits() {
        reader.press(.enter, .escape, .escape, .escape)
        #expect(reader.sees("[Top]") && !reader.hasQuit)
    }

    @Test func qGoesBackAndThenQuits() {
        reader.press(.enter, "q")
        #expect(reader.sees("[Top]") && !reader.hasQuit)
        reader.press("q")
        #expect(reader.hasQuit)
    }

    @Test func everyPrintableKeyIsTextInTheSearchField() {
        reader.type("/q2?")
        reader.send(.input(.paste("a\nb")))
        #expect(reader.sees("/ q2?a b") && !reader.hasQuit)
        reader.press(.escape)
        #expect(reader.sees("/ q2?a b"))
        reader.press(.escape)
        #expect(reader.sees("/ Search news"))
    }

    @Test(arguments: ["1", "2", "3"] as [Key])
    func aLinkCanBeCopiedOnEveryTab(tab: Key) {
        reader.press(tab, "y")
        #expect(reader.terminal.clipboard?.hasPrefix("https://") == true)
        #expect(reader.sees("Copied https://"))
        reader.wait(.seconds(4))
        #expect(!reader.sees("Copied"))
    }

    @Test func withoutABrowserTheLinkIsCopied() {
        reader.press("o")
        #expect(reader.sees("There is no browser here, so the link was copied"))
        #expect(reader.terminal.clipboard != nil)
    }

    @Test func similarMoviesOpenInTurn() throws {
        reader.press("3", .enter, "G", .down, .down)
        let similar = try #require(reader.selected?.components(separatedBy: "  ").first)
        let before = reader.screen
        reader.press(.enter)
        #expect(reader.screen.split(separator: "\n")[2].trimmingCharacters(in: .whitespaces) == similar)
        reader.press(.escape)
        #expect(reader.screen == before)
    }

    @Test func theWatchlistHoldsWhatWasSaved() {
        reader.press("3", .down)
        let movie = reader.selected
        reader.press("s", .left)
        #expect(reader.sees("[Watchlist]") && reader.selected == movie)
        reader.press("s")
        #expect(reader.sees("Nothing on the watchlist yet"))
    }

    @Test func clicksChooseTabsAndChoices() {
        reader.click("Movies")
        reader.click("Upcoming")
        #expect(reader.sees("[Upcoming]"))
    }

    @Test func helpListsOnlyKeysThatWork() {
        reader.press("?")
        #expect(reader.sees("picker") && !reader.sees("previous article"))
        reader.press(.escape, .enter, "?")
        #expect(!reader.sees("picker") && reader.sees("previous article"))
    }

    @Test func aBurstIsDrawnOnceAndAnIdleScreenNotAtAll() {
        reader.wait()
        let before = reader.terminal.frameCount
        for _ in 1...5 { reader.terminal.subject.send(.input(.key(.down))) }
        reader.wait(.seconds(58))
        #expect(reader.terminal.frameCount == before + 1)
    }
}
