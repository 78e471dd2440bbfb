import Feeds
import Providers
import TestSupport
import Testing

@testable import TUI

@MainActor
struct LiveTests {
    private let network: FaultyNetwork = FaultyNetwork()
    private let user: User

    init() {
        network.publishNotes(1...3)
        user = User(width: 80, height: 12, keys: [.newsAPI: "good", .tmdb: "good"], transport: network.connect)
        user.type("anotes.example")
        user.press(.enter)
        user.wait(.seconds(5))
    }

    private func requests(to host: String) -> Int {
        network.requests.count { $0.host == host }
    }

    /// The minutes from now at which the followed feed is asked for.
    private func pollingTimes(over minutes: Int) -> [Int] {
        (1...minutes).filter { _ in
            let before = requests(to: "notes.example")
            user.wait(.seconds(60))
            return requests(to: "notes.example") > before
        }
    }

    @Test func subscriptionsArePolledFromAnyTabAndBackOffAndRecover() {
        user.press("3")
        #expect(pollingTimes(over: 60) == [30, 60])
        network.answers["notes.example"] = (500, "")
        #expect(pollingTimes(over: 210) == [30, 90, 210])
        network.publishNotes(1...4)
        #expect(pollingTimes(over: 150) == [120, 150])
    }

    @Test func arrivalsComeByThemselvesAndNewsAPIIsNeverPolled() {
        let before = requests(to: "newsapi.org")
        user.wait(.seconds(2 * 3600))
        #expect(requests(to: "newsapi.org") == before)

        network.publishNotes(1...5)
        user.wait(.seconds(1800))
        #expect(user.selected == "Note 3." && user.sees("↑ 2 new"))
    }

    @Test func aListThatFailedRecoversByItself() {
        network.isDown = true
        user.press("r")
        user.wait()
        #expect(user.sees("could not be reached"))
        network.isDown = false
        user.wait(.seconds(1800))
        #expect(user.sees("Updated") && !user.sees("could not be reached"))
    }

    @Test func aWatchIsAChoiceThatCountsItsUnreadAndIsPolled() {
        user.type("/taste 2")
        user.press(.escape, "w")
        user.wait()
        #expect(user.sees("[“taste 2” 1]") && user.selected == "Note 2.")

        user.press("3")
        let before = (web: requests(to: "news.google.com"), keyed: requests(to: "newsapi.org"))
        network.publishNotes(1...21)
        user.wait(.seconds(1801))
        #expect(requests(to: "news.google.com") == before.web + 1)
        #expect(requests(to: "newsapi.org") == before.keyed)
        user.press("1")
        #expect(user.sees("[“taste 2” 3]"))

        user.press("w")
        #expect(!user.sees("[“taste"))
    }

    @Test func hackerNewsIsPolledOnlyInViewAndKeepsTheSelectionInItsPlace() {
        let host = "hacker-news.firebaseio.com"
        func publish(_ ranking: [Int]) {
            network.pages["/v0/topstories.json"] = "\(ranking)"
            for id in ranking {
                network.pages["/v0/item/\(id).json"] = #"{"id": \#(id), "type": "story", "title": "Item \#(id)"}"#
            }
        }
        publish([1, 2, 3])
        user.press("4", .down)
        let line = user.screen.split(separator: "\n").firstIndex { $0.contains("▌") }

        publish([1, 7, 8, 2, 3])
        user.wait(.seconds(301))
        #expect(user.sees("2 new") && user.selected?.hasSuffix("Item 2") == true)
        #expect(user.screen.split(separator: "\n").firstIndex { $0.contains("▌") } == line)

        user.press("3")
        let before = requests(to: host)
        user.wait(.seconds(900))
        #expect(requests(to: host) == before)
        user.press("4")
        user.wait()
        #expect(requests(to: host) > before)
    }

    @Test func oneSearchLeadsToAPlaceAndToAThread() throws {
        let sample = User()
        sample.press("4", "1", .control("k"))
        sample.type("port lant")
        try #require(sample.sees("Place    Port Lantern"))
        sample.press(.enter)
        #expect(sample.sees("[Port Lantern]"))

        sample.press(.control("k"))
        sample.type("show hn")
        sample.click("Thread")
        #expect(sample.sees("Show HN") && sample.sees("Esc back"))
    }

    @Test func aMovieLeadsToNewsAboutIt() throws {
        user.press(.enter, "3")
        let title = try #require(user.selected)
        user.press("N")
        #expect(user.sees("/ \(title)") && user.sees("Top"))
    }

    @Test func oneSearchReachesStoriesSourcesMoviesAndCommands() {
        user.resize(width: 100, height: 30)
        user.press("3", "s", "1")
        let before = network.requests.count
        for (typed, row) in [
            ("note 3", "Story    Note 3."), ("notes", "Source   Notes"), ("cartog", "Movie    The Cart"),
        ] {
            user.press(.control("k"))
            user.type(typed)
            #expect(user.sees(row))
            user.press(.escape)
        }
        #expect(network.requests.count == before)

        user.press(.control("k"))
        user.type("go movies")
        user.press(.enter)
        #expect(user.sees("[Now playing]"))
    }
}
