import Feeds
import Foundation
import TestSupport
import Testing

@testable import TUI

@MainActor
struct HackerNewsTests {
    private let network: FaultyNetwork = FaultyNetwork()

    private var algoliaRequests: Int { network.requests.count { $0.host == "hn.algolia.com" } }

    private func onTopStories(libraryFile: URL? = nil) -> User {
        let user = User(width: 80, height: 24, libraryFile: libraryFile, transport: network.connect)
        user.press("4")
        return user
    }

    private func serveThread(_ comments: [String]) {
        network.answers["hn.algolia.com"] = (200, #"{"id": 1, "children": [\#(comments.joined(separator: ","))]}"#)
    }

    private func comment(_ id: Int, text: String = "Quite.", replies: String = "") -> String {
        #"{"id": \#(id), "author": "user\#(id).", "text": "\#(text)", "children": [\#(replies)]}"#
    }

    private func selection(of user: User) -> String {
        user.screen.split(separator: "\n").filter { $0.contains("▌") }.joined(separator: "\n")
    }

    @Test func aThreadTakesOneRequestAndFolds() {
        let user = onTopStories()
        #expect(user.sees("612 points · 11 comments · 1h · flux-and-tweezers.example"))
        user.press(.enter, "j")
        #expect(algoliaRequests == 1 && user.sees("│ │ beige_tower [OP]"))
        user.press(.enter)
        #expect(user.sees("6 hidden") && !user.sees("tabstop"))
        user.press(.enter, "n")
        #expect(selection(of: user).contains("crontabby"))
        user.press("n", "L")
        #expect(user.sees("https://off-by-one.example/deleted-lines"))
        user.press(.escape, "N", "N", "j", "j", "p")
        #expect(selection(of: user).contains("tabstop"))
        user.press("y")
        #expect(user.sees("Copied https://news.ycombinator.com/item?id="))
    }

    @Test func theLinkThatIsCopiedIsTheSelectedComments() {
        serveThread([comment(71), comment(72)])
        let user = onTopStories()
        user.press(.enter, "y")
        let story = user.terminal.clipboard
        user.press("j", "j", "y")
        #expect(user.terminal.clipboard == "https://news.ycombinator.com/item?id=72")
        #expect(story != nil && story != user.terminal.clipboard)
    }

    @Test func theHelpTellsOfFoldingWhereverTheSelectionIs() {
        let user = onTopStories()
        user.press(.enter, "?")
        #expect(user.sees("fold a comment"))
        user.press(.escape, "j", .enter, "?")
        #expect(user.sees("unfold"))
    }

    @Test func eachListIsLimitedToTheUnreadByItself() {
        let user = onTopStories()
        user.press("u", .right)
        #expect(!user.sees("unread  "))
        user.press(.left)
        #expect(user.sees("unread  "))
    }

    @Test func storiesAreMarkedSavedAndMutedAsArticlesAre() {
        let user = onTopStories()
        user.press("j", "j", "s", "m")
        #expect(selection(of: user).contains("★") && !selection(of: user).contains("●"))
        user.press("u")
        #expect(!user.sees("tide clock"))
        user.press("M", "g")
        #expect(!user.sees("●") && user.sees("Forgotten server"))
        user.press("z", "g", "x", .enter)
        #expect(user.sees("●") && !user.sees("Forgotten server"))

        user.press("1", .left)
        #expect(user.sees("tide clock"))
        user.press("c")
        #expect(user.sees("storm surge"))
    }

    @Test func aStoryLeadsToItsArticleAndAnArticleToItsDiscussion() {
        let user = onTopStories()
        user.press("A")
        #expect(user.sees("Builders followed a grey cable"))
        user.press("1", .enter)
        #expect(user.sees("Night ferry") && algoliaRequests == 0)
        user.press("c")
        #expect(user.sees("stayed for the cat") && !user.sees("Looking for"))

        user.press(.escape, .escape, "G", "c")
        #expect(user.sees("Hacker News has no discussion of this article"))
        network.isDown = true
        user.press("k", "c")
        #expect(user.sees("could not be reached"))
    }

    @Test func thePreviewFetchesLeadingCommentsOnceTheSelectionRests() {
        let user = User(transport: network.connect)
        user.press("4")
        let before = network.requests.count
        user.press("j", "j", "k")
        #expect(network.requests.count == before)
        user.wait()
        #expect(user.sees("littles_law") && network.requests.count == before + 2)
    }

    @Test func typingSearchesOnceItPauses() {
        let user = onTopStories()
        user.press("/")
        user.type("circular")
        user.wait()
        #expect(user.sees("A spreadsheet with one cell") && algoliaRequests == 1)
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
        let user = onTopStories()
        user.press(.enter)
        for (key, end) in [(forward, "user4."), (back, "Forgotten server")] {
            var unseen = lines
            for _ in 0..<30 {
                let screen = user.screen
                unseen.removeAll { screen.contains($0) }
                user.press(key)
            }
            #expect(unseen.isEmpty && selection(of: user).contains(end))
        }
    }

    @Test func aDeepThreadStaysReadableAtAnySize() {
        serveThread([(2...2_001).reversed().reduce("") { comment($1, replies: $0) }])
        let user = onTopStories()
        user.press(.enter, "G")
        #expect(selection(of: user).contains("depth 1,999") && user.sees("2,000 of 2,000"))
        for (width, height) in [(1, 1), (9, 5), (200, 60)] {
            user.resize(width: width, height: height)
            user.press(.pageUp, "k", .pageDown, "j", "G")
        }
        #expect(selection(of: user).contains("user2001."))
    }

    @Test func aFindCountsStepsNarrowsAndEnds() throws {
        let user = onTopStories()
        user.press("G", .enter, "/")
        user.type("remote swift -crypto")
        #expect(user.sees("1 of 3 comments") && user.sees("live on a boat"))
        user.press(.enter, "n")
        #expect(selection(of: user).contains("proofing_drawer") && user.sees("F matches only"))
        user.press("N", "F")
        try expectSnapshot(user.screen, named: "thread-narrowed-80x24")
        user.press(.escape)
        #expect(user.sees("live on a boat") && !user.sees("matches only"))
        user.press("Z")
        try expectSnapshot(user.screen, named: "thread-folded-80x24")
        user.press(.escape)
        #expect(user.sees("[Top]"))
    }

    @Test func matchesAreMarkedInTextAndInNames() {
        serveThread([comment(2, text: "Ask user3 about it."), comment(3)])
        let user = onTopStories()
        user.press(.enter, "/")
        user.type("user3")
        let marked = (0..<24).flatMap { user.terminal.canvas.cells(inRow: $0) }.filter {
            $0.style.attributes.contains(.match)
        }
        #expect(marked.count == 10 && user.sees("1 of 2 comments"))
    }

    @Test func aMatchAtTheFootOfATallCommentComesIntoView() {
        serveThread([comment(2, text: (1...40).map { "Line \($0)." }.joined(separator: "<p>") + "<p>A needle here")])
        let user = onTopStories()
        user.press(.enter, "/")
        user.type("needle")
        #expect(user.sees("A needle here"))
    }

    @Test func aLongThreadIsNarrowedAsOneTypesAtAnySize() {
        serveThread((2...1_501).map { comment($0, text: $0.isMultiple(of: 100) ? "Remote Swift" : "Remote crypto") })
        let user = onTopStories()
        user.press(.enter, "F")
        user.type("remote -crypto")
        #expect(user.sees("1 of 15 comments") && !user.sees("Remote crypto"))
        user.press(.enter)
        for (width, height) in [(1, 1), (9, 5), (200, 55)] {
            user.resize(width: width, height: height)
            user.press("n", "Z", "G", "F", "F", "N")
        }
        #expect(user.sees("15 matching comments"))
    }

    @Test func aFilterThatIsLeftEmptyIsOff() {
        let user = onTopStories()
        user.press("G", .enter, "F", .escape, "/")
        user.type("ocaml")
        #expect(user.sees("1 of 1 comment") && !user.sees("matches only"))
    }

    @Test func aSearchSaysItsOrderItsTimeAndItsMistakes() {
        let user = onTopStories()
        user.type("/sqlite")
        user.wait()
        #expect(user.sees("All stories · by relevance · any time"))
        user.press(.escape, "O", "F", "F")
        user.wait()
        #expect(user.sees("/ sqlite sort:date since:1w") && user.sees("newest first · past week"))
        #expect(user.sees("O order") && user.sees("1 of 2 stories"))
        user.type("/ before:x")
        #expect(user.sees("✗ before: takes an age (12h, 2d, 1w) or a day (2026-12-01), not “x”."))
    }

    @Test func savedStoriesAreThereWithNoNetwork() throws {
        let folder = try TemporaryFolder()
        let file = folder.url.appending(path: "library.sqlite")
        let first = onTopStories(libraryFile: file)
        first.press(.left)
        #expect(first.sees("No stories are saved."))
        first.press(.right, "j", "j", "s")
        #expect(algoliaRequests == 1, "Saving fetches the thread.")

        network.isDown = true
        let second = onTopStories(libraryFile: file)
        second.press(.left)
        #expect(second.sees("tide clock") && !second.sees("SAMPLE"))
        second.press(.enter)
        #expect(second.sees("A float in the harbour"))
        withExtendedLifetime(folder) {}
    }

    @Test func aThreadThatFailsSaysWhyAndCanBeRetried() {
        let user = onTopStories()
        network.answers["hn.algolia.com"] = (404, "")
        user.press(.enter)
        #expect(user.sees("Forgotten server") && user.sees("does not have this story"))
        network.answers = [:]
        user.press("r")
        #expect(user.sees("11 comments"))
    }
}
