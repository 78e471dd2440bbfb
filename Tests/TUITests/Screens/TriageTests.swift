import TestSupport
import Testing

@testable import TUI

@MainActor
struct TriageTests {
    private let subscriptions: Subscriptions

    init() throws {
        subscriptions = try Subscriptions()
    }

    private func userOfOneFeed(posts: Int, minutesApart: Int = 60, width: Int = 120, height: Int = 36) throws -> User {
        try subscriptions.follow("Note", posts: posts, minutesApart: minutesApart)
        return subscriptions.launch(width: width, height: height)
    }

    @Test(arguments: [20, 60, 180, 720, 10_000], [(120, 36, 28), (80, 24, 18)])
    func aScreenHoldsEnoughHeadlinesHoweverSeldomTheyCome(minutesApart: Int, size: (Int, Int, Int)) throws {
        let user = try userOfOneFeed(posts: 90, minutesApart: minutesApart, width: size.0, height: size.1)
        for _ in 1...80 {
            #expect(user.unread.count >= size.2)
            user.press(.down)
        }
    }

    @Test func aKeyKeepsTheNextRowsInViewAndAClickScrollsNothing() throws {
        let user = try userOfOneFeed(posts: 90, minutesApart: 1)
        for number in 2...60 {
            user.press(.down)
            #expect(user.sees("Note \(number + 3)."))
        }
        #expect(!user.sees("Note 64."))
        let lowest = user.place(of: "Note 63.")
        user.click("Note 63.")
        #expect(user.selected == "Note 63." && !user.sees("Note 64."))
        #expect(user.place(of: "▌")?.y == lowest?.y)
        for number in (4...62).reversed() {
            user.press(.up)
            #expect(user.sees("Note \(number - 3)."))
        }
    }

    @Test func afterAClickAtTheEdgeNoKeyScrollsFurtherThanItMoves() throws {
        let user = try userOfOneFeed(posts: 90, minutesApart: 1)
        let shown = user.unread
        user.click(try #require(shown.last))
        user.press(.up)
        #expect(user.unread == shown)
        user.click(try #require(shown.last))
        user.press(.pageDown)
        #expect(user.unread.contains("Note \(shown.count + 1)."))
    }

    @Test func rowsStandUnderTheirDays() throws {
        let user = try userOfOneFeed(posts: 90)
        #expect(user.place(of: "│ Today")?.y == 3 && user.place(of: "Yesterday")?.y == 12)
        #expect(user.screen.contains(/Note 8\..* 8h/) && user.screen.contains(/Note 9\..* 23:00/))
        user.press("G")
        #expect(user.sees("Thursday 12 March"))
    }

    @Test func nextUnreadGoesOnIntoTheNextFeedAndRoundToTheFirst() throws {
        try subscriptions.followFour()
        let user = subscriptions.launch()
        user.press(.control("n"), .control("n"))
        #expect(user.selected == "Harbour 1.")
        user.type("jmknn")
        #expect(user.selected == "Quay 1.")
        user.press("p")
        #expect(user.selected == "Harbour 3.")
        user.press(.control("p"), .control("p"), "G", "n")
        #expect(user.selected == "Pears 1.")
    }

    @Test func oneKeyClearsEveryFeedOldestFirstAndEachStepCanBeUndone() throws {
        try subscriptions.followFour()
        let user = subscriptions.launch()
        user.press("O", .control("n"))
        var seen: [String?] = []
        for _ in 1...12 {
            seen.append(user.selected)
            user.press(".")
        }
        #expect(seen == ["Pears", "Harbour", "Quay", "Loose"].flatMap { name in [3, 2, 1].map { "\(name) \($0)." } })
        user.wait()
        #expect(user.sidebar.contains("All unread"))
        user.type("zz")
        #expect(user.unread == ["Loose 2.", "Loose 1."])
    }

    @Test func fromAFolderTheNextListIsTheNextFolder() throws {
        try subscriptions.followFour()
        let user = subscriptions.launch()
        user.type("bjjj.")
        #expect(user.selected == "Local" && user.unread.count == 6)
        user.press(".")
        user.wait()
        #expect(user.selected == "Loose" && user.sidebar.contains("All unread 3"))
    }

    @Test func theReaderGoesOnIntoTheNextFeed() throws {
        try subscriptions.followFour()
        let user = subscriptions.launch()
        user.press(.control("n"), .enter, "n", " ", "n")
        #expect(user.sees("Harbour 1.") && !user.sees("All unread"))
        user.press(.escape)
        #expect(user.selected == "Harbour 1." && user.unread == ["Harbour 2.", "Harbour 3."])
    }

    @Test func noRowMovesAsAListOfTheUnreadIsRead() throws {
        try subscriptions.followFour()
        let user = subscriptions.launch()
        user.type("bjb")
        let place = user.place(of: "Loose 3.")
        user.type("...")
        user.wait()
        #expect(place != nil && user.place(of: "Loose 3.") == place && user.sees("Harbour 1."))
        user.type("bkjb")
        #expect(!user.sees("Harbour 1."))
    }

    @Test func theNextUnreadIsFoundFarBeyondTheRowsInMemoryAndItsPlaceIsKnown() throws {
        let user = try userOfOneFeed(posts: 500)
        user.type("V")
        for _ in 1...299 { user.press(.down) }
        #expect(user.sees("300 of 500"))
        user.type("mgn")
        user.wait()
        #expect(user.selected == "Note 301." && user.sees("301 of 500") && user.sidebar.contains("Note 200"))
        user.press("O")
        #expect(user.selected == "Note 500.")
    }

    @Test func aListWithTheOldestFirstOpensAtWhatIsUnread() throws {
        let user = try userOfOneFeed(posts: 200)
        user.type("M4O")
        #expect(user.selected == "Note 23." && user.unread.count == 23)
    }

    @Test(arguments: [("MM", []), ("M2", [3, 4, 5]), ("M3", [1, 2, 3]), ("M4", [1, 2]), ("OjjM2", [1, 2, 3])])
    func aPartOfAListIsMarkedAndUnmarked(keys: String, left: [Int]) throws {
        let user = try userOfOneFeed(posts: 5, minutesApart: 600)
        user.type("jj" + keys)
        #expect(user.unread.sorted() == left.map { "Note \($0)." })
        user.press("z")
        #expect(user.unread.count == 5)
    }

    @Test func aRangeIsMarkedOrSavedInOneStep() throws {
        let user = try userOfOneFeed(posts: 5)
        user.type("jjjVkkm")
        #expect(user.unread == ["Note 1.", "Note 5."])
        user.type("Vjm")
        #expect(user.unread == ["Note 1.", "Note 2.", "Note 3.", "Note 5."])
        user.type("VGs")
        user.wait()
        #expect(user.sidebar.contains("Saved 3"))
        user.press("z", "V", "k", .escape, "s")
        user.wait()
        #expect(user.sidebar.contains("Saved 1"))
    }

    @Test func theBrowserTakesOnlyAShortRangeAndMarksWhatItOpens() throws {
        let user = try userOfOneFeed(posts: 25)
        user.type("oVGo")
        #expect(user.sees("at most 20 stories") && user.unread.count == 24)
        user.type("gjjo")
        #expect(user.unread.first == "Note 4.")
        user.press("z")
        #expect(user.unread.first == "Note 2.")
    }

    @Test(arguments: [("M", "Note 2."), (".", "Note 5.")])
    func theOtherKeysThatMarkKeepToARange(key: String, selected: String) throws {
        let user = try userOfOneFeed(posts: 5)
        user.type("jjjVkk")
        #expect(user.sees("3 selected"))
        user.type(key)
        #expect(user.unread == ["Note 1.", "Note 5."] && user.selected == selected)
    }
}
