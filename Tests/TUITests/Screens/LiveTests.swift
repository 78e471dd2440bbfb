import Feeds
import Providers
import TestSupport
import Testing

@testable import TUI

@MainActor
struct LiveTests {
    private let network: FaultyNetwork = FaultyNetwork()
    private let reader: Reader

    init() {
        network.publishNotes(1...3)
        reader = Reader(width: 80, height: 12, keys: [.newsAPI: "good", .tmdb: "good"], transport: network.connect)
        reader.type("anotes.example")
        reader.press(.enter)
        reader.wait(.seconds(5))
    }

    private func requests(to host: String) -> Int {
        network.requests.count { $0.host == host }
    }

    /// The minutes from now at which the followed feed is asked for.
    private func pollingTimes(over minutes: Int) -> [Int] {
        (1...minutes).filter { _ in
            let before = requests(to: "notes.example")
            reader.wait(.seconds(60))
            return requests(to: "notes.example") > before
        }
    }

    @Test func subscriptionsArePolledFromAnyTabAndBackOffAndRecover() {
        reader.press("3")
        #expect(pollingTimes(over: 60) == [30, 60])
        network.answers["notes.example"] = (500, "")
        #expect(pollingTimes(over: 210) == [30, 90, 210])
        network.publishNotes(1...4)
        #expect(pollingTimes(over: 150) == [120, 150])
    }

    @Test func arrivalsComeByThemselvesAndNewsAPIIsNeverPolled() {
        let before = requests(to: "newsapi.org")
        reader.wait(.seconds(2 * 3600))
        #expect(requests(to: "newsapi.org") == before)

        reader.press(.left)
        network.publishNotes(1...5)
        reader.wait(.seconds(1800))
        #expect(reader.selected == "Note 3." && reader.sees("↑ 2 new"))
    }

    @Test func aListThatFailedRecoversByItself() {
        network.isDown = true
        reader.press("r")
        reader.wait()
        #expect(reader.sees("could not be reached"))
        network.isDown = false
        reader.wait(.seconds(1800))
        #expect(reader.sees("Updated") && !reader.sees("could not be reached"))
    }

    @Test func aWatchIsAChoiceThatCountsItsUnreadAndIsPolled() {
        reader.type("/taste 2")
        reader.press(.escape, "w")
        reader.wait()
        #expect(reader.sees("[“taste 2” 1]") && reader.selected == "Note 2.")

        reader.press("3")
        let before = (web: requests(to: "news.google.com"), keyed: requests(to: "newsapi.org"))
        network.publishNotes(1...21)
        reader.wait(.seconds(1801))
        #expect(requests(to: "news.google.com") == before.web + 1)
        #expect(requests(to: "newsapi.org") == before.keyed)
        reader.press("1")
        #expect(reader.sees("[“taste 2” 3]"))

        reader.press("w")
        #expect(!reader.sees("[“taste"))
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
        reader.press("4", .down)
        let line = reader.screen.split(separator: "\n").firstIndex { $0.contains("▌") }

        publish([1, 7, 8, 2, 3])
        reader.wait(.seconds(301))
        #expect(reader.sees("2 new") && reader.selected?.hasSuffix("Item 2") == true)
        #expect(reader.screen.split(separator: "\n").firstIndex { $0.contains("▌") } == line)

        reader.press("3")
        let before = requests(to: host)
        reader.wait(.seconds(900))
        #expect(requests(to: host) == before)
        reader.press("4")
        reader.wait()
        #expect(requests(to: host) > before)
    }

    @Test func oneSearchLeadsToAPlaceAndToAThread() throws {
        let sample = Reader()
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
        reader.press(.enter, "3")
        let title = try #require(reader.selected)
        reader.press("N")
        #expect(reader.sees("/ \(title)") && reader.sees("Top"))
    }

    @Test func oneSearchReachesStoriesSourcesMoviesAndCommands() {
        reader.resize(width: 100, height: 30)
        reader.press("3", "s", "1")
        let before = network.requests.count
        for (typed, row) in [
            ("note 3", "Story    Note 3."), ("notes", "Source   Notes"), ("cartog", "Movie    The Cart"),
        ] {
            reader.press(.control("k"))
            reader.type(typed)
            #expect(reader.sees(row))
            reader.press(.escape)
        }
        #expect(network.requests.count == before)

        reader.press(.control("k"))
        reader.type("go movies")
        reader.press(.enter)
        #expect(reader.sees("Search movies"))
    }
}
