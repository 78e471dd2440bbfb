import Feeds
import Providers
import TestSupport
import Testing
import ViewModels

@testable import TUI

@MainActor
struct PhotoTests {
    private let network: FaultyNetwork = FaultyNetwork()

    private func reader(on tab: Tab, keys: [Service: String] = [:], hasPictures: Bool = false) -> Reader {
        let reader = Reader(width: 80, height: 24, keys: keys, transport: network.connect)
        if hasPictures { reader.terminal.graphics = Graphics(format: .cells(.colors256)) }
        reader.click(tab.title)
        reader.wait()
        return reader
    }

    @Test func aKeylessSearchGoesToCommonsAndItsPhotosCanBeViewedAndSaved() {
        let reader = reader(on: .photos)
        #expect(reader.sees("[Picsum]") && reader.sees("Photos from Lorem Picsum"))
        reader.type("/harbour")
        reader.wait()
        reader.press(.enter, .right, "s")
        #expect(reader.sees("Harbour before the ferry · ★") && reader.sees("2/5"))
        #expect(reader.sees("Photo by Tomas Verhey on Wikimedia Commons · CC0"))
        reader.press(.escape, .escape, "]")
        reader.wait(.seconds(5))
        #expect(reader.sees("[Saved]") && reader.sees("★ Tomas Verhey") && reader.sees("from Wikimedia Commons"))
    }

    @Test func aSearchIsTakenAlongThePicker() {
        let reader = reader(on: .photos, keys: [.unsplash: "key"])
        reader.type("/harbour")
        reader.wait(.seconds(5))
        #expect(reader.sees("from Unsplash"))
        reader.press(.escape, "]")
        reader.wait()
        #expect(reader.sees("/ harbour") && reader.sees("from Wikimedia Commons"))
    }

    @Test(arguments: [(false, "© "), (true, "playing on drawn pictures")])
    func aNarrowGameSaysWhosePicturesItShows(isDown: Bool, words: String) {
        network.isDown = isDown
        let reader = reader(on: .game, hasPictures: true)
        reader.resize(width: 60, height: 20)
        reader.press(.enter)
        reader.wait()
        #expect(reader.sees("Level 1 ·") && reader.sees(words), "\(reader.screen)")
    }

    @Test func eitherKeyCanBePasted() {
        network.answers["pixabay.com"] = (200, #"{"totalHits": 0, "hits": []}"#)
        let reader = reader(on: .photos)
        reader.press("K", .down, .enter)
        reader.type("abcdefg")
        reader.press(.enter)
        reader.wait()
        #expect(reader.sees("[Pixabay]"))
        reader.press("K", .enter)
        reader.type("hijklmn")
        reader.press(.enter)
        reader.wait()
        #expect(reader.sees("[Unsplash]") && reader.sees("The harbour light"))
    }

    @Test func theGameIsPlayedOfflineWithoutTheSample() {
        network.isDown = true
        let reader = reader(on: .game, hasPictures: true)
        reader.press(.enter)
        #expect(reader.sees("Level 1") && reader.sees("No network") && !reader.sees("SAMPLE"))
        for _ in 1...40 where !reader.sees("Game over") {
            reader.press(.right, .down, .enter)
            reader.wait()
        }
        #expect(reader.sees("✗ your choice") && reader.sees("the odd one") && reader.sees("play again"))
    }

    @Test func theGameSaysWhyItCannotBePlayed() {
        let reader = reader(on: .game)
        reader.press(.enter)
        #expect(reader.sees("switched off") && !reader.sees("Level"))
        reader.terminal.graphics = Graphics(format: .ascii)
        reader.resize(width: 60, height: 9)
        #expect(reader.sees("too small"))
    }
}
