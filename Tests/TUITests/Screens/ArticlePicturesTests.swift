import TestSupport
import Testing

@testable import TUI

@MainActor
struct ArticlePicturesTests {
    private let network: FaultyNetwork = FaultyNetwork()

    /// Follows a site, opens the first article that some words find, and asks for its pictures.
    private func user(viewing words: String, on site: String, format: Graphics.Format? = .ascii) -> User {
        let user = User(width: 80, height: 24, transport: network.connect)
        user.terminal.graphics = Graphics(format: format)
        user.wait()
        user.type("a\(site).example")
        user.press(.enter)
        user.wait()
        user.press(.control("k"))
        user.type(words)
        user.press(.enter, "i")
        user.wait()
        return user
    }

    @Test func theLeadPictureComesFirstAndTheOthersHaveTheirCaptions() {
        let user = user(viewing: "night ferry returns", on: "harbour-lantern")
        #expect(user.sees("1 of 2") && user.terminal.sprites.count == 1)
        user.press(.right, .right)
        #expect(user.sees("2 of 2") && user.sees("Little Ansel, the morning after.") && user.sees("no more"))
        user.press("i")
        #expect(user.sees("Imogen Tarrowby") && !user.sees("2 of 2"))
    }

    @Test(arguments: [.kitty, .sixel, .iTerm2, .cells(.colors16), .ascii] as [Graphics.Format])
    func aTallComicFillsTheWidthAndScrollsToItsEnd(format: Graphics.Format) throws {
        let user = user(viewing: "long day lighthouse", on: "nothing-happens", format: format)
        #expect(user.sees("Four panels") && user.sees("The boats are on a tight schedule."))
        let top = user.terminal.sprites
        let height = top.reduce(0) { $0 + $1.area.height }
        #expect(top.map(\.area.width) == [78] && height > 12)

        for _ in 1...8 {
            user.press(.pageDown)
            user.wait()
            #expect(user.terminal.sprites != top && user.terminal.sprites.reduce(0) { $0 + $1.area.height } == height)
        }
        #expect(user.sees("100%"))

        user.press(.enter)
        user.wait()
        #expect(try #require(user.terminal.sprites.first).area.width < 20 && !user.sees("100%"))
    }

    @Test func anArticleWithNoPictureSaysSo() {
        #expect(user(viewing: "truce slugs", on: "plot-nineteen").sees("This article has no pictures."))
    }

    @Test func withPicturesOffNoneIsFetched() {
        let user = user(viewing: "long day lighthouse", on: "nothing-happens", format: nil)
        #expect(user.sees("Pictures are switched off.") && user.sees("Four panels"))
        #expect(!network.requests.contains { $0.host == "strips.example" })
    }

    @Test func aPictureThatFailedIsTriedAgain() {
        network.answers["strips.example"] = (404, "")
        let user = user(viewing: "long day lighthouse", on: "nothing-happens")
        #expect(user.sees("This picture could not be loaded."))
        network.answers = [:]
        user.press("r")
        user.wait()
        #expect(!user.terminal.sprites.isEmpty)
    }
}
