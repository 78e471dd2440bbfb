import Feeds
import Providers
import TestSupport
import Testing
import ViewModels

@testable import TUI

@MainActor
struct PhotoTests {
    private let network: FaultyNetwork = FaultyNetwork()

    private func user(on tab: Tab, keys: [Service: String] = [:], hasPictures: Bool = false) -> User {
        let user = User(width: 80, height: 24, keys: keys, transport: network.connect)
        if hasPictures { user.terminal.graphics = Graphics(format: .cells(.colors256)) }
        user.click(tab.title)
        user.wait()
        return user
    }

    @Test func aKeylessSearchGoesToCommonsAndItsPhotosCanBeViewedAndSaved() {
        let user = user(on: .photos)
        #expect(user.sees("[Picsum]") && user.sees("Photos from Lorem Picsum"))
        user.type("/harbour")
        user.wait()
        user.press(.enter, .right, "s")
        #expect(user.sees("Harbour before the ferry · ★") && user.sees("2 of 5"))
        #expect(user.sees("Photo by Tomas Verhey on Wikimedia Commons · CC0"))
        user.press(.escape, .escape, "]")
        user.wait(.seconds(5))
        #expect(user.sees("[Saved]") && user.sees("★ Tomas Verhey") && user.sees("from Wikimedia Commons"))
    }

    @Test func aSearchIsTakenAlongThePicker() {
        let user = user(on: .photos, keys: [.unsplash: "key"])
        user.type("/harbour")
        user.wait(.seconds(5))
        #expect(user.sees("from Unsplash"))
        user.press(.escape, "]")
        user.wait()
        #expect(user.sees("/ harbour") && user.sees("from Wikimedia Commons"))
    }

    @Test(arguments: [(false, "© "), (true, "playing on drawn pictures")])
    func aNarrowGameSaysWhosePicturesItShows(isDown: Bool, words: String) {
        network.isDown = isDown
        let user = user(on: .game, hasPictures: true)
        user.resize(width: 60, height: 20)
        user.press(.enter)
        user.wait()
        #expect(user.sees("Level 1 ·") && user.sees(words), "\(user.screen)")
    }

    @Test func eitherKeyCanBePasted() {
        network.answers["pixabay.com"] = (200, #"{"totalHits": 0, "hits": []}"#)
        let user = user(on: .photos)
        user.press("K", .down, .enter)
        user.type("abcdefg")
        user.press(.enter)
        user.wait()
        #expect(user.sees("[Pixabay]"))
        user.press("K", .enter)
        user.type("hijklmn")
        user.press(.enter)
        user.wait()
        #expect(user.sees("[Unsplash]") && user.sees("The harbour light"))
    }

    @Test func theGameIsPlayedOfflineWithoutTheSample() {
        network.isDown = true
        let user = user(on: .game, hasPictures: true)
        user.press(.enter)
        #expect(user.sees("Level 1") && user.sees("No network") && !user.sees("SAMPLE"))
        for _ in 1...40 where !user.sees("Game over") {
            user.press(.right, .down, .enter)
            user.wait()
        }
        #expect(user.sees("✗ your choice") && user.sees("the odd one") && user.sees("play again"))
    }

    @Test func theGameSaysWhyItCannotBePlayed() {
        let user = user(on: .game)
        user.press(.enter)
        #expect(user.sees("switched off") && !user.sees("Level"))
        user.terminal.graphics = Graphics(format: .ascii)
        user.resize(width: 60, height: 9)
        #expect(user.sees("too small"))
    }
}
