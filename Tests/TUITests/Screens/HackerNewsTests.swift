import Feeds
import Foundation
import TestSupport
import Testing

@testable import TUI

@MainActor
struct HackerNewsTests {
    private let network: FaultyNetwork = FaultyNetwork()

    private var algoliaRequests: Int { network.requests.count { $0.host == "hn.algolia.com" } }

    private func onTopStories(libraryFile: URL? = nil) -> Reader {
        let reader = Reader(width: 80, height: 24, libraryFile: libraryFile, transport: network.connect)
        reader.press("4")
        return reader
    }

    private func serveThread(_ comments: [String]) {
        network.answers["hn.algolia.com"] = (200, #"{"id": 1, "children": [\#(comments.joined(separator: ","))]}"#)
    }

    private func comment(_ id: Int, text: String = "Quite.", replies: String = "") -> String {
        #"{"id": \#(id), "author": "user\#(id).", "text": "\#(text)", "children": [\#(replies)]}"#
    }

    private func selection(of reader: Reader) -> String {
        reader.screen.split(separator: "\n").filter { $0.contains("▌") }.joined(separator: "\n")
    }

    @Test func aThreadTakesOneRequestAndFolds() {
        let reader = onTopStories()
        #expect(reader.sees("612 points · 11 comments · 1h · flux-and-tweezers.example"))
        reader.press(.enter, "j")
        #expect(algoliaRequests == 1 && reader.sees("│ │ beige_tower [OP]"))
        reader.press(.enter)
        #expect(reader.sees("6 hidden") && !reader.sees("tabstop"))
        reader.press(.enter, "n")
        #expect(selection(of: reader).contains("crontabby"))
        reader.press("n", "L")
        #expect(reader.sees("https://off-by-one.example/deleted-lines"))
        reader.press(.escape, "N", "N", "j", "j", "p")
        #expect(selection(of: reader).contains("tabstop"))
        reader.press("y")
        #expect(reader.sees("Copied https://news.ycombinator.com/item?id="))
    }

    @Test func storiesAreMarkedSavedAndMutedAsArticlesAre() {
        let reader = onTopStories()
        reader.press("j", "j", "s", "m")
        #expect(selection(of: reader).contains("★") && !selection(of: reader).contains("●"))
        reader.press("u")
        #expect(!reader.sees("tide clock"))
        reader.press("M")
        #expect(!reader.sees("●") && reader.sees("Forgotten server"))
        reader.press("z", "g", "x", .enter)
        #expect(reader.sees("●") && !reader.sees("Forgotten server"))

        reader.press("1", .left)
        #expect(reader.sees("tide clock"))
        reader.press("c")
        #expect(reader.sees("storm surge"))
    }

    @Test func aStoryLeadsToItsArticleAndAnArticleToItsDiscussion() {
        let reader = onTopStories()
        reader.press("A")
        #expect(reader.sees("Builders followed a grey cable"))
        reader.press("1", .enter)
        #expect(reader.sees("Night ferry") && algoliaRequests == 0)
        reader.press("c")
        #expect(reader.sees("stayed for the cat") && !reader.sees("Looking for"))

        reader.press(.escape, .escape, "G", "c")
        #expect(reader.sees("Hacker News has no discussion of this article"))
        network.isDown = true
        reader.press("k", "c")
        #expect(reader.sees("could not be reached"))
    }

    @Test func thePreviewFetchesLeadingCommentsOnceTheSelectionRests() {
        let reader = Reader(transport: network.connect)
        reader.press("4")
        let before = network.requests.count
        reader.press("j", "j", "k")
        #expect(network.requests.count == before)
        reader.wait()
        #expect(reader.sees("littles_law") && network.requests.count == before + 2)
    }

    @Test func typingSearchesOnceItPauses() {
        let reader = onTopStories()
        reader.press("/")
        reader.type("circular")
        reader.wait()
        #expect(reader.sees("A spreadsheet with one cell") && algoliaRequests == 1)
    }

    @Test func commentsSinceTheLastLaunchAreNew() throws {
        let folder = try TemporaryFolder()
        let file = folder.url.appending(path: "library.sqlite")
        serveThread([comment(2), comment(3)])
        let first = onTopStories(libraryFile: file)
        first.press(.enter)
        #expect(first.sees("2 comments") && !first.sees("● new"))

        serveThread([comment(2), comment(3, replies: comment(9))])
        let second = onTopStories(libraryFile: file)
        second.press(.enter, "j", .enter)
        #expect(second.sees("2 hidden, 1 new"))
        second.press("u")
        #expect(selection(of: second).contains("user9. · ● new"))
        second.press(.escape, .enter)
        #expect(second.sees("user9.") && !second.sees("● new"))
        withExtendedLifetime(folder) {}
    }

    @Test(arguments: [(Key.down, Key.up), (.pageDown, .pageUp), (.control("d"), .control("u"))])
    func everyLineOfATallCommentComesIntoView(forward: Key, back: Key) {
        let lines = (1...40).map { "Line \($0)." }
        serveThread([comment(2), comment(3, text: lines.joined(separator: "<p>")), comment(4)])
        let reader = onTopStories()
        reader.press(.enter)
        for (key, end) in [(forward, "user4."), (back, "Forgotten server")] {
            var unseen = lines
            for _ in 0..<30 {
                let screen = reader.screen
                unseen.removeAll { screen.contains($0) }
                reader.press(key)
            }
            #expect(unseen.isEmpty && selection(of: reader).contains(end))
        }
    }

    @Test func aDeepThreadStaysReadableAtAnySize() {
        serveThread([(2...2_001).reversed().reduce("") { comment($1, replies: $0) }])
        let reader = onTopStories()
        reader.press(.enter, "G")
        #expect(selection(of: reader).contains("depth 1,999") && reader.sees("2,000/2,000"))
        for (width, height) in [(1, 1), (9, 5), (200, 60)] {
            reader.resize(width: width, height: height)
            reader.press(.pageUp, "k", .pageDown, "j", "G")
        }
        #expect(selection(of: reader).contains("user2001."))
    }

    @Test func aThreadThatFailsSaysWhyAndCanBeRetried() {
        let reader = onTopStories()
        network.answers["hn.algolia.com"] = (404, "")
        reader.press(.enter)
        #expect(reader.sees("Forgotten server") && reader.sees("does not have this story"))
        network.answers = [:]
        reader.press("r")
        #expect(reader.sees("11 comments"))
    }
}
