import Desktop
import Feeds
import Foundation
import TestSupport
import Testing
import ViewModels

@testable import TUI

@MainActor
struct NoteAndMuteTests {
    private static let feed: String = """
        <rss><channel><title>Quay</title>
        <item><title>Crane lifts</title><link>https://quay.example/1</link></item>
        <item><title>Ferry sails</title><link>https://quay.example/2</link></item>
        </channel></rss>
        """

    private let user: User

    init() throws {
        let environment = ["PATH": "/usr/bin:/bin", "EDITOR": #"sh -c 'echo "Ask the pilot" >> "$1"' sh"#]
        var programs = ProgramSettings()
        programs.editor = Editor(environment: environment)
        programs.launcher = SystemLauncher(environment: environment)
        let network = FaultyNetwork()
        network.answers["quay.example"] = (200, Self.feed)
        user = User(
            following: [ListedFeed(address: try web("https://quay.example/"))], programs: programs,
            transport: network.connect)
        user.wait(.seconds(5))
    }

    @Test func aNoteIsShownFoundAndUndone() {
        user.press("j", "E")
        #expect(user.sees("Kept the note") && user.sees("Ferry sails ✎") && user.sees("✎ Ask the pilot"))
        user.press("/")
        user.type("pilot")
        #expect(user.sees("Ferry sails") && !user.sees("Crane lifts"))
        user.press(.escape, .escape, "z")
        #expect(user.sees("Crane lifts") && !user.sees("✎"))
    }

    @Test func aMuteForADayEndsByItself() {
        user.press("x")
        user.type("crane")
        user.press(.backTab)
        #expect(user.sees("Mute the word “crane” for a month"))
        user.press(.tab, .tab)
        #expect(user.sees("Mute the word “crane” for a day"))
        user.press(.enter, "x")
        #expect(user.sees("Unmute the word “crane” · until 16 Mar, 08:00"))
        user.press(.escape)
        user.wait(.seconds(86_000))
        user.press("g")
        #expect(!user.sees("Crane lifts"))
        user.wait(.seconds(500))
        user.press("g")
        #expect(user.sees("Crane lifts"))
    }
}
