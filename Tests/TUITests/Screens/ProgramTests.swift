import Desktop
import Feeds
import TestSupport
import Testing
import ViewModels

@testable import TUI

@MainActor
struct ProgramTests {
    private static let feed: String = """
        <rss><channel><title>Quay</title>
        <item><title>One</title><link>https://quay.example/1</link>
        <description>\(String(repeating: "Word. ", count: 2_000))The end.</description>
        <enclosure url="https://quay.example/1.mp3" type="audio/mpeg"/></item>
        <item><title>Two</title><link>https://www.youtube.com/watch?v=2</link><description>Second.</description></item>
        <item><title>Three</title><link>https://quay.example/3</link><description>Third.</description></item>
        </channel></rss>
        """

    private let launcher = PretendLauncher()
    private let user: User

    init() throws {
        var programs = ProgramSettings()
        programs.launcher = launcher
        programs.player = Player(command: "play", environment: ["PATH": ""])
        programs.commands = [
            UserCommand(name: "later", template: try CommandTemplate("add {title}"), input: .text),
            UserCommand(name: "page", template: try CommandTemplate("page {link}"), needsTerminal: true),
        ]
        let keymap = try Keymap.standard.adding(userCommand: "later").adding(userCommand: "page")
            .rebinding(Keymap.name(ofUserCommand: "later"), to: "B")
        let network = FaultyNetwork()
        network.answers["quay.example"] = (200, Self.feed)
        user = User(
            keys: [.tmdb: "good"], following: [ListedFeed(address: try web("https://quay.example/"))], keymap: keymap,
            programs: programs,
            transport: network.connect)
        user.wait(.seconds(5))
    }

    @Test func aCommandGetsTheWholeTextInTheListAndTheReader() {
        user.press("B", .enter, "B")
        #expect(launcher.lines == ["add One", "add One"])
        #expect(launcher.jobs.allSatisfy { $0.input?.contains("The end.") == true })
        launcher.end()
        user.wait()
        #expect(user.sees("Ran later"))
    }

    @Test func aRangeRunsInTurnAndCountsItsFailures() {
        user.press("V", "j", "j", "B")
        #expect(launcher.lines == ["add One"])
        launcher.end(with: .failure(ProgramFailure("add", .status(1), lastLine: "No such bag")))
        launcher.end()
        launcher.end()
        user.wait()
        #expect(launcher.lines == ["add One", "add Two", "add Three"])
        #expect(user.sees("later failed for 1 of 3: No such bag"))
    }

    @Test(arguments: ["3", "4"] as [Character])
    func moviesAndStoriesHaveCommandsInTheirListsAndScreens(tab: Character) throws {
        user.press(.character(tab))
        user.wait()
        user.press("B", .enter, "B")
        let title = try #require(launcher.jobs.first?.values[.title])
        #expect(launcher.lines == ["add \(title)", "add \(title)"] && user.sees(String(title.prefix(20))))
    }

    @Test func theHelpAndTheSearchListCommands() {
        user.press("?")
        #expect(user.sees("Your commands") && user.sees("run later"))
        user.press(.escape, .control("k"))
        user.type("run page")
        user.press(.enter)
        #expect(launcher.lines == ["page https://quay.example/1"] && launcher.pauses.isEmpty)
    }

    @Test func aFailureOnTheTerminalStaysToBeReadAndEndsTheRange() {
        launcher.outcomeInTerminal = .failure(ProgramFailure("page", .status(2)))
        user.press("V", "j", .control("k"))
        user.type("run page")
        user.press(.enter)
        #expect(launcher.jobs.count == 1 && launcher.pauses == ["page failed with status 2. Press Enter to go back."])
    }

    @Test func thePipeFillsInNothingAndIsOfferedAgain() {
        user.press("j", "V", "j", "|")
        user.type("grep {title} | wc")
        user.press(.enter, "|", .enter)
        #expect(launcher.lines == ["sh -c grep {title} | wc", "sh -c grep {title} | wc"])
        #expect(launcher.jobs.map(\.input) == ["Second.\nThird.", "Third."] && launcher.pauses.count == 2)
    }

    @Test func playingSwitchesAndStops() {
        user.press("P", "j", "P")
        #expect(launcher.lines == ["play https://quay.example/1.mp3", "play https://www.youtube.com/watch?v=2"])
        #expect(launcher.stopCount == 1 && user.sees("Playing Two"))
        user.press("P")
        #expect(launcher.stopCount == 2 && user.sees("Stopped Two"))
        user.press("P", "5")
        #expect(user.sees("P stop") && user.sees("▶ Two"))
        user.press("P")
        #expect(launcher.stopCount == 3 && !user.sees("P stop"))
    }

    @Test func aRangeWithNothingAttachedSaysSo() {
        user.press("j", "V", "j", "d")
        #expect(user.sees("None of those has anything to download"))
    }
}
