import Feeds
import Foundation
import TestSupport
import Testing

@testable import TUI

@MainActor
struct TodayTests {
    static let ferry = "Night ferry returns after 31 years"
    static let clock = "Zürich clock found to be four seconds slow"

    let network = FaultyNetwork()

    private func today(width: Int = 120, height: Int = 36) -> User {
        let user = User(width: width, height: height, isSeeded: true)
        user.wait()
        user.type("0")
        user.wait()
        return user
    }

    private func live(file: URL? = nil, following hosts: [String] = []) -> User {
        let feeds = hosts.compactMap { WebAddress("https://\($0).example/feed.xml") }.map { ListedFeed(address: $0) }
        return User(libraryFile: file, following: feeds, transport: network.connect)
    }

    @Test(arguments: [(200, 55), (120, 36), (80, 24)])
    func looks(width: Int, height: Int) throws {
        try expectSnapshot(today(width: width, height: height).screen, named: "today-\(width)x\(height)")
    }

    @Test(arguments: [(1, 1), (12, 4), (30, 9), (100, 3), (180, 12)])
    func aTinyWindowStillMoves(width: Int, height: Int) {
        let user = today(width: width, height: height)
        user.type("+jjlG")
        user.resize(width: 120, height: 36)
        #expect(user.selected?.hasPrefix("Moon for Sale") == true)
    }

    @Test func aNarrowWindowScrollsToTheEnd() {
        let user = today(width: 80, height: 24)
        #expect(!user.sees("That is everything"))
        user.type("G")
        #expect(user.sees("That is everything since yesterday."))
        user.type("g")
        #expect(user.sees("Top stories"))
    }

    @Test func everyKindOfRowOpens() {
        let user = today()
        for (keys, sign) in [("", "Imogen Tarrowby"), ("l", "Esc back"), ("ll", "points · by"), ("G", "Director")] {
            user.type(keys)
            user.press(.enter)
            user.wait()
            #expect(user.sees(sign) && !user.sees("Top stories"), "\(user.screen)")
            user.press(.escape)
        }
        user.type("gll")
        user.press(.enter)
        user.wait()
        #expect(user.sees("[“ferry”"))
    }

    @Test func aStoryThatIsReadStaysUntilTheTabIsOpenedAgain() {
        let user = today()
        user.press(.enter, .escape)
        user.wait()
        #expect(user.selected?.contains(Self.ferry) == true)
        user.type("10")
        #expect(!user.sees(Self.ferry))
        #expect(user.selected?.contains(Self.clock) == true)
    }

    @Test func oneKeyPutsItAllAwayAndMarksNothingRead() {
        let user = today()
        user.type("M")
        #expect(user.sees("You are up to date. Nothing is new since 08:00."))
        user.type("1")
        #expect(user.sees("● \(Self.ferry)"))
        user.type("0z")
        #expect(user.selected?.contains(Self.ferry) == true)
    }

    @Test func theNextVisitStartsFromThisOne() throws {
        let user = today()
        user.wait(.seconds(5))
        user.type("1")
        user.wait(.seconds(3_600))
        user.type("0")
        user.wait(.seconds(5))
        #expect(user.sees("since 08:00 yesterday"))
        user.type("1")
        user.wait(.seconds(5 * 3_600))
        user.type("0")
        #expect(user.sees("· since 09:00 "))
    }

    @Test(arguments: 1...4)
    func recordingTheVisitLeavesTheSelection(fraction: Int) {
        let user = User(isSeeded: true)
        user.wait(.nanoseconds(1_123_456_789 * fraction))
        user.type("0j")
        user.wait(.seconds(5))
        #expect(user.selected?.contains(Self.clock) == true)
    }

    @Test func withNoSubscriptionsAndNoPlaceItIsMadeFromTheCatalogue() {
        let user = live()
        user.type("0")
        user.wait()
        #expect(user.selected?.contains(Self.ferry) == true)
        #expect(user.sees("5 outlets") && user.sees("Hacker News") && user.sees("That is everything"))
        #expect(!user.sees("From your feeds") && !user.sees("Watches") && !user.sees("°"))
    }

    @Test func whatArrivesLeavesTheSelectionOnItsRow() {
        network.delays["tally-and-tide.example"] = .seconds(5)
        network.delays["hacker-news.firebaseio.com"] = .seconds(2)
        let user = live()
        user.type("0")
        user.wait()
        user.type("j")
        #expect(user.selected?.contains(Self.clock) == true && !user.sees("Hacker News"))
        user.wait(.seconds(30))
        #expect(user.selected?.contains(Self.clock) == true && user.sees("Hacker News") && user.sees("5 outlets"))
    }

    @Test func aPartThatFailsCostsOnlyItself() {
        network.answers["hacker-news.firebaseio.com"] = (500, "")
        let user = live(following: ["harbour-lantern", "morning-heron"])
        user.type("0")
        user.wait(.seconds(5))
        #expect(user.sees("2 outlets") && !user.sees("Hacker News") && !user.sees("✗"))
        #expect(!network.requests.contains { $0.host == "late-whistle.example" })
    }

    @Test func offlineItShowsWhatIsStored() throws {
        let home = try TemporaryHome()
        let file = home.folder.appending(path: "library.sqlite")
        live(file: file, following: ["harbour-lantern", "morning-heron"]).wait(.seconds(5))
        network.isDown = true
        let user = live(file: file)
        user.type("0")
        #expect(user.sees("2 outlets") && !user.sees("SAMPLE"))
    }

    @Test func withNothingStoredAndNoNetworkItShowsTheSample() {
        network.isDown = true
        let user = live()
        user.type("0")
        user.wait(.seconds(5))
        #expect(user.sees("SAMPLE") && user.sees("5 outlets"))
    }
}
