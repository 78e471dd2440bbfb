import TestSupport
import Testing

@testable import TUI

@MainActor
struct SidebarTests {
    private let subscriptions: Subscriptions

    init() throws {
        subscriptions = try Subscriptions()
        try subscriptions.followFour()
    }

    @Test func listsTheTreeWithCountsThatFollowTheMarks() {
        let user = subscriptions.launch()
        let tree = ["▾ Garden 3", "Pears 3", "▾ Local 6", "Harbour 3", "Quay 3", "Loose 3"]
        #expect(user.sidebar == ["All stories 12", "All unread 12", "Saved"] + tree)
        user.type("ms")
        user.wait()
        #expect(Set(user.sidebar).isSuperset(of: ["All unread 11", "Saved 1", "▾ Local 5", "Harbour 2"]))
    }

    @Test func movingChangesTheListAtOnceAndAsksNoServer() {
        let user = subscriptions.launch()
        let before = subscriptions.network.requests.count
        user.wait(.seconds(600))
        user.type("bjjjjj")
        #expect(user.selected == "Local" && user.unread.count == 6)
        user.type("jj")
        #expect(user.unread == ["Quay 1.", "Quay 2.", "Quay 3."])
        user.press(.enter)
        #expect(user.selected == "Quay 1." && user.sees("Search Quay"))
        #expect(subscriptions.network.requests.count == before)
    }

    @Test func thePickerLeadsBackToTheListThatWasLeft() {
        let user = subscriptions.launch()
        user.press(.control("n"), .right)
        #expect(user.sees("[Top]") && !user.sees("All unread"))
        user.press(.left)
        #expect(user.selected == "Pears 1.")
    }

    @Test func foldsOrderFilterAndRowsAreThereAtTheNextLaunch() {
        let user = subscriptions.launch()
        user.type("bjjj")
        user.press(.enter)
        user.type("jOuv")
        user.wait()

        let next = subscriptions.launch()
        #expect(next.sidebar.contains("▸ Garden 3") && !next.sidebar.contains("Pears 3"))
        #expect(next.selected == "Harbour 1." && !next.sees("oldest first"))
        next.type("bjjjjjb")
        #expect(next.selected == "Harbour 3." && next.sees("unread, oldest first") && next.sees("Harbour · 3h"))
    }

    @Test(arguments: [(120, true, true), (119, true, false), (80, false, false)])
    func thePreviewGoesFirstAndThenTheSidebar(width: Int, hasSidebar: Bool, hasPreview: Bool) {
        let user = subscriptions.launch(width: width, height: 24)
        #expect(user.sees("All unread") == hasSidebar && user.sees("A few words.") == hasPreview)
        user.type("bG")
        #expect(user.selected == "Loose" && user.sees("Loose 1.") == hasSidebar)
        user.press(.enter)
        #expect(user.selected == "Loose 1." && user.sees("› Loose]") != hasSidebar)
    }

    @Test func unfollowingTurnsToTheNextListAndCanBeUndone() {
        let user = subscriptions.launch()
        user.type("bjjjjjjs")
        user.wait()
        #expect(user.selected == "Quay" && !user.sidebar.contains("Harbour 3") && user.unread.first == "Quay 1.")
        user.press("z")
        user.wait()
        #expect(user.sidebar.contains("Harbour 3"))
    }

    @Test func aFailingFeedIsMarkedAndSaysWhy() {
        subscriptions.network.answers["quay.example"] = (500, "")
        let user = subscriptions.launch()
        #expect(user.sidebar.contains("Quay !"))
        user.type("bGk")
        #expect(user.sees("✗ Quay"))
        user.press("2")
        #expect(user.screen.contains(/Quay .* ✗ failing/) && user.screen.contains(/Local +3/))
    }

    @Test func theMouseWorksInEachPane() throws {
        let paragraphs = (1...200).map { "<p>Paragraph \($0) of a long read.</p>" }
        try subscriptions.follow("Long", in: [["Essays"]], posts: 2, text: paragraphs.joined())
        let user = subscriptions.launch()
        user.click("Essays")
        #expect(user.unread == ["Long 1.", "Long 2."])
        user.click("Long 2.")
        #expect(user.selected == "Long 2.")
        user.scroll(by: -1, over: "Long 1.")
        #expect(user.selected == "Long 1.")

        for _ in 1...3 { user.scroll(by: 1, over: "Paragraph") }
        #expect(user.selected == "Long 1." && !user.sees("Paragraph 1 "))
        for _ in 1...30 { user.press("J") }
        #expect(user.sees("Paragraph 200 "))
        user.scroll(by: 1, over: "▾ Essays")
        #expect(user.sees("Search Long"))
    }

    @Test func aSearchStaysOnThisMachineUntilTheWebIsAskedFor() {
        let user = subscriptions.launch()
        let asksWeb = { subscriptions.network.requests.contains { $0.host == "news.google.com" } }
        user.type("/harbour")
        user.wait(.seconds(5))
        #expect(user.unread.count == 3 && !asksWeb())
        user.press(.down, .down, .down)
        #expect(user.selected == "→ Search the web for “harbour”")
        user.press(.enter)
        user.wait()
        #expect(asksWeb() && user.sees("From the web"))
        user.press(.escape)
        #expect(user.unread.count == 12 && user.sees("All unread"))
    }

    @Test func aQueryNarrowsTheListAndOnlyItsPlainWordsReachTheWeb() {
        let user = subscriptions.launch()
        user.type("/folder:lo")
        #expect(user.unread.count == 6 && !user.sees("Search the web"))
        user.press(.tab)
        user.type(" -source:quay 2")
        #expect(user.sees("folder:Local") && user.unread == ["Harbour 2."] && user.sees("Search the web for “2”"))
        user.press(.down, .enter)
        user.wait()
        let asked = subscriptions.network.requests.filter { $0.host == "news.google.com" }
        #expect(asked.count == 1 && asked.allSatisfy { $0.text.contains("q=2&") })
    }

    @Test func aWatchSendsOnlyItsPlainWordsToTheWeb() {
        let user = subscriptions.launch()
        user.type("/source:quay is:unread")
        user.press(.escape, "w")
        user.wait(.seconds(3600))
        #expect(user.unread.count == 3 && user.sees("stop watching") && !user.sees("Google"))
        #expect(!subscriptions.network.requests.contains { $0.host == "news.google.com" })
    }

    @Test func aFeedIsRenamedAndRefreshedFromTheSidebar() {
        let user = subscriptions.launch()
        user.type("bGe")
        user.press(.control("u"))
        user.type("Aloof")
        user.press(.enter)
        user.wait()
        #expect(user.selected == "Aloof")
        let before = subscriptions.network.requests.count
        user.press("r")
        user.wait()
        #expect(subscriptions.network.requests.dropFirst(before).map(\.host) == ["loose.example"])
    }

    @Test func aRenamedFolderStaysSelectedAndAsItWasLeft() {
        let user = subscriptions.launch()
        user.type("bjjjO")
        user.press(.enter, "e", .control("u"))
        user.type("Orchard")
        user.press(.enter)
        user.wait()
        #expect(user.selected == "Orchard" && user.sidebar.contains("▸ Orchard 3") && user.sees("oldest first"))
    }

    @Test(arguments: ["bjjj", "2"], ["Orchard", "Local"])
    func theSelectionFollowsAFolderThatIsRenamedOrMerged(keysToGarden: String, name: String) throws {
        try subscriptions.follow("Moss", in: [["Hedges"]], posts: 1)
        try subscriptions.follow("Apples", in: [["Garden"], ["Local"]], posts: 1)
        let user = subscriptions.launch()
        user.type(keysToGarden)
        #expect(user.selected == "Garden")
        user.press("e", .control("u"))
        user.type(name)
        user.press(.enter)
        user.wait()
        #expect(user.selected == name)
    }

    @Test func aFolderThatMovesIntoAClosedOneLeavesTheSelectionOnThat() throws {
        try subscriptions.follow("Moss", in: [["Hedges"]], posts: 1)
        let user = subscriptions.launch()
        user.type("bjjjjjjj")
        #expect(user.selected == "Local")
        user.press(.enter, "g", "j", "j", "j", "e", .control("u"))
        user.type("Local/Garden")
        user.press(.enter)
        user.wait()
        #expect(user.selected == "Local")
    }

    @Test func markingAListSaysWhichAndHowManyAndSoDoesUndoingIt() {
        let user = subscriptions.launch()
        user.type("bjjj.")
        #expect(user.selected == "Local" && user.sees("Marked 3 in Garden as read"))
        user.press("z")
        #expect(user.sees("Undone: Marked 3 in Garden as read"))
        user.type("gM")
        #expect(user.sees("Marked 12 in All stories as read"))
    }

    @Test func aFailingFeedIsEditedFromTheProblems() {
        subscriptions.network.answers["quay.example"] = (500, "")
        let user = subscriptions.launch()
        user.type("!e")
        #expect(user.sees("Address") && user.sees("https://quay.example/"))
    }

    @Test func publishersThatFailAreCountedOnlyInTheirOwnLists() {
        subscriptions.network.answers["quay.example"] = (500, "")
        let user = subscriptions.launch()
        subscriptions.network.isDown = true
        user.press(.right)
        user.wait(.seconds(60))
        #expect(user.screen.contains(/\d+ sources failed/))
        user.press(.left)
        #expect(user.sees("1 source failed"))
    }

    @Test func aTagThatLosesItsLastStoryStaysInView() {
        let user = subscriptions.launch()
        user.type("tlater")
        user.press(.enter)
        user.wait()
        user.type("bGbz")
        user.wait()
        #expect(user.sidebar.last == "#later" && user.unread.isEmpty)
    }

    @Test func withNothingFollowedTheScreenSaysHowToBegin() {
        let user = User(width: 80, height: 24, transport: FaultyNetwork().connect)
        user.wait()
        #expect(user.sees("[Top]") && user.sees("Press a to follow") && user.sees("a follow"))
        user.resize(width: 120, height: 36)
        #expect(user.sees("You follow nothing yet.") && user.sees("import your feeds"))
    }
}
