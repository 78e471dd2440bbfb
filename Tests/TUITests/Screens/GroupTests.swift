import Feeds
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
        #expect(user.sees("▌● \(Self.member)"))
        user.type("g")
        #expect(user.sees("▾ 2 outlets"))
        user.type("z")
        #expect(user.sees("▾ 3 outlets"))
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
