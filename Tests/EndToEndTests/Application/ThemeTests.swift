import TestSupport
import Testing

@MainActor
struct ThemeTests {
    private static let askBackground: String = "\u{1B}]11;?"

    @Test(arguments: [("0000/0000/0000", "38;5;245m"), ("ffff/ffff/ffff", "38;5;242m")])
    func theColoursFollowTheTerminalsAnswer(background: String, dim: String) async throws {
        let terminal = try await open([:])
        #expect(terminal.transcript.contains(Self.askBackground) && !terminal.transcript.contains(dim))
        terminal.send("\u{1B}]11;rgb:\(background)\u{1B}\\")
        try await terminal.wait(until: "dim text is drawn again") { $0.transcript.contains(dim) }
    }

    @Test func aThemeHasItsExactColoursUntilTheProgramEnds() async throws {
        let terminal = try await open(["NEWSREEL_THEME": "nord", "COLORTERM": "truecolor"])
        let sinceReset = terminal.transcript.split(separator: "\u{1B}]104\u{07}").last ?? ""
        #expect(sinceReset.contains("\u{1B}]4;236;rgb:2e/34/40") && sinceReset.contains("48;5;236m"))
        #expect(!terminal.transcript.contains(Self.askBackground) && !terminal.transcript.contains("\u{1B}]104;"))
        terminal.send("q")
        #expect(try await terminal.waitForExit() == 0)
        #expect(terminal.transcript.contains("\u{1B}]104;"))
    }

    @Test func exactColoursComeBackAfterASuspension() async throws {
        let environment = ["NEWSREEL_THEME": "nord", "COLORTERM": "truecolor"]
        let terminal = try PseudoTerminal(["--demo"], environment, hasJobControl: true)
        try await terminal.wait(for: "SAMPLE")
        terminal.press(.control("z"))
        try await terminal.wait(for: "Suspended")
        #expect(terminal.transcript.contains("\u{1B}]104;"))
        terminal.press(.enter)
        try await terminal.wait(for: "SAMPLE")
        #expect(terminal.transcript.split(separator: "\u{1B}]104").last?.contains("rgb:2e/34/40") == true)
    }

    @Test func eightColoursAreAllThatAnOldTerminalIsSent() async throws {
        let transcript = try await open(["NEWSREEL_THEME": "dracula", "TERM": "xterm"]).transcript
        #expect(transcript.contains("\u{1B}[36m") && !transcript.contains("8;5;"))
    }

    @Test func noColorWinsOverATheme() async throws {
        let terminal = try await open(["NEWSREEL_THEME": "nord", "NO_COLOR": "1", "COLORTERM": "truecolor"])
        #expect(["8;5;", "8;2;", "\u{1B}]"].filter(terminal.transcript.contains) == [])
    }

    @Test(arguments: [([], "Search Hacker News"), (["--tab", "movies"], "Search movies")])
    func theFlagWinsOverTheFirstTabOfTheSettings(arguments: [String], prompt: String) async throws {
        let terminal = try PseudoTerminal(["--demo"] + arguments, ["NEWSREEL_START_TAB": "hn"], columns: 140)
        try await terminal.wait(for: prompt)
    }

    private func open(_ environment: [String: String]) async throws -> PseudoTerminal {
        let terminal = try PseudoTerminal(["--demo"], environment)
        try await terminal.wait(for: "SAMPLE")
        return terminal
    }
}
