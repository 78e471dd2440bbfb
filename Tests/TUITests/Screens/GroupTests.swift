import Feeds
import TestSupport
import Testing

@testable import TUI

@MainActor
struct GroupTests {
    static let lead = "Night ferry returns after 31 years"
    static let member = "Little Ansel gets its night ferry back"

    /// The Top section of a new user, with no preview.
    let user = User(width: 90, height: 40)

    init() {
        user.wait()
    }

    @Test func aGroupIsOneRowUntilItIsOpened() {
        #expect(user.sees("▸ 3 outlets") && !user.sees(Self.member))
        user.type("+j")
        #expect(user.sees("▾ 3 outlets") && user.sees("▌│ ● \(Self.member)"))
        user.type("+")
        #expect(user.selected?.hasPrefix(Self.lead) == true && !user.sees(Self.member))
    }

    @Test func thePreviewSetsTheHeadlinesSideBySide() {
        user.resize(width: 160, height: 40)
        #expect(user.sees("In 3 outlets") && user.sees("The Morning Heron  \(Self.member)"))
    }

    @Test func readingTheLeadMarksNothingElse() {
        user.press(.enter, .escape)
        #expect(user.sees("○ \(Self.lead)"))
        user.type("+")
        #expect(user.sees("● \(Self.member)"))
    }

    @Test func markingTheGroupMarksThemAll() {
        user.type("m")
        #expect(user.sees("Marked all 3 as read."))
        user.type("+")
        #expect(user.sees("│   \(Self.member)"))
        user.type("z")
        #expect(user.sees("● \(Self.member)"))
    }

    @Test func anArticleIsTakenOutOnlyFromAnOpenGroup() {
        user.type("-")
        #expect(user.sees("▾ 3 outlets"))
        user.type("j-")
        #expect(user.selected?.hasPrefix(Self.lead) == true)
        #expect(user.sees("▾ 2 outlets") && user.sees("\n ● \(Self.member)"))
        user.type("z")
        #expect(user.sees("▾ 3 outlets"))
    }

    @Test func nextUnreadEndsWithTheRestOfAGroupWhoseLeadIsRead() {
        user.type("MM+j")
        user.type("m+")
        #expect(user.sees("○ \(Self.lead)"))
        user.type("Gn")
        #expect(user.sees("▌│ ● \(Self.member)"))
    }

    @Test(arguments: [true, false])
    func anOldRowThatBecomesAStoryMovesUpOnlyIfTheUserAskedForNews(isAsked: Bool) {
        let network = FaultyNetwork()
        let publish = { (host: String, items: [(title: String, date: String)]) in
            let list = items.map { "<item><title>\($0)</title><pubDate>2026-03-\($1):00Z</pubDate></item>" }
            network.answers["\(host).example"] = (200, "<rss><channel>\(list.joined())</channel></rss>")
        }
        publish("harbour-lantern", [("Bread is dearer", "15T07:00"), ("Storm closes the coast road", "14T20:00")])
        publish("morning-heron", [])
        publish("far-meridian", [])
        let user = User(width: 90, height: 40, transport: network.connect)
        user.wait(.seconds(5))
        publish("morning-heron", [("Coast road closes in storm", "15T07:30")])
        if isAsked { user.type("r") }
        user.wait(.seconds(isAsked ? 5 : 1_900))
        #expect(user.selected == "Bread is dearer" && user.sees(isAsked ? "↑ 1 new" : "2 outlets"))
        user.type("g")
        #expect(user.sees("2 outlets") && (user.selected == "Bread is dearer") == !isAsked)
    }

    @Test func theReaderEndsWithOtherCoverageThatOpens() {
        user.press(.enter)
        user.type("G")
        #expect(user.sees("Other coverage"))
        user.click(Self.member)
        #expect(user.sees("Barnaby Achterberg"))
    }

    @Test func followingIsNotGroupedUnlessAskedFor() {
        let follower = User(isSeeded: true)
        follower.wait()
        #expect(follower.sees("Little Ansel gets") && !follower.sees("outlets"))
    }

    @Test(arguments: [("tab_today", "0"), ("toggle_group", "+"), ("ungroup", "-")])
    func aKeyThatTheSettingsBindWins(name: String, key: String) throws {
        let keymap = try Keymap.standard.rebinding("refresh", to: key)
        #expect(Keymap.standard.commands(for: .character(Character(key))).map(\.name) == [name])
        #expect(keymap.validationErrors.isEmpty)
        #expect(keymap.commands(for: .character(Character(key))) == [.refresh])
    }
}
