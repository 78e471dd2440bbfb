import Glibc
import Reactive
import TestSupport
import Testing

@MainActor
struct ApplicationTests {
    @Test func numberKeysMoveBetweenTabs() async throws {
        let terminal = try PseudoTerminal(["--demo"])
        let (movie, article) = try await (firstRow(of: "movies"), firstRow(of: "articles"))
        for (key, shown) in [("2", "18 sources"), ("3", movie), ("1", article)] {
            terminal.send(key)
            try await terminal.wait(for: shown)
            #expect(terminal.text.contains("SAMPLE"))
        }
    }

    @Test func typingSearchesTheTabThatWasAskedFor() async throws {
        let first = try await firstRow(of: "movies")
        let wanted = try await firstRow(of: "movies", "upcoming")
        let terminal = try PseudoTerminal(["--demo", "--tab", "movies"])
        try await terminal.wait(for: first)

        terminal.send("/" + wanted)
        try await terminal.wait(until: "the match is listed, and not only typed") {
            $0.screen.lines.count { $0.contains(wanted) } >= 2 && !$0.text.contains(first)
        }
    }

    @Test func theScreenFollowsTheWindowsSize() async throws {
        let (terminal, headline) = try await openSample()
        for (columns, rows) in [(120, 36), (1, 1), (60, 12)] {
            terminal.resize(columns: columns, rows: rows)
            guard columns > 1 else { continue }
            try await terminal.wait(until: "the status line spans \(columns) columns and the last row is used") {
                let lines = $0.screen.lines
                return lines.contains { $0.hasSuffix("Invented content") && $0.count == columns - 1 }
                    && lines.last != ""
            }
            try await terminal.wait(for: headline)
        }
    }

    @Test func suspendingRestoresTheTerminalAndContinuingRedraws() async throws {
        let (terminal, headline) = try await openSample(hasJobControl: true)
        terminal.press(.control("z"))
        try await terminal.wait(for: "Suspended")
        #expect(terminal.isRestored)

        terminal.press(.enter)
        try await terminal.wait(for: headline)
        terminal.send("q")
        #expect(try await terminal.waitForExit() == 0)
    }

    @Test func quittingRestoresTheTerminal() async throws {
        let (terminal, _) = try await openSample()
        #expect(!terminal.isRestored)
        terminal.send("q")
        #expect(try await terminal.waitForExit() == 0)
        #expect(terminal.isRestored)
    }

    @Test(arguments: [SIGTERM, SIGHUP, SIGSEGV, SIGILL, SIGABRT])
    func aSignalRestoresTheTerminalAndIsWhatItDiesOf(number: Int32) async throws {
        let (terminal, _) = try await openSample()
        terminal.signal(number)
        #expect(try await terminal.waitForExit() == 128 + number)
        #expect(terminal.isRestored)
    }

    @Test func withNoKeyAndNoNetworkTheMarkedSampleShows() async throws {
        let terminal = try PseudoTerminal(["--offline"])
        try await terminal.wait(for: firstRow(of: "articles"))
        #expect(terminal.text.contains("SAMPLE"))
    }

    @Test(arguments: [("on", true), ("off", false)])
    func theMouseCanBeSwitchedOff(setting: String, isReported: Bool) async throws {
        let terminal = try PseudoTerminal(["--demo"], ["NEWSREEL_MOUSE": setting])
        try await terminal.wait(for: "SAMPLE")
        #expect(terminal.screen.modes.contains(1006) == isReported)
    }

    private func openSample(hasJobControl: Bool = false) async throws -> (PseudoTerminal, headline: String) {
        let headline = try await firstRow(of: "articles")
        let terminal = try PseudoTerminal(["--demo"], ["SWIFT_BACKTRACE": "enable=no"], hasJobControl: hasJobControl)
        try await terminal.wait(for: headline)
        return (terminal, headline)
    }

    /// The start of the sample's first row, short enough not to be wrapped.
    private func firstRow(of command: String...) async throws -> String {
        let outcome = try await Program.run(command + ["--demo", "--json"])
        let title = try #require((outcome.strings("title") + outcome.strings("name")).first)
        return title.split(separator: " ").prefix(3).joined(separator: " ")
    }
}
