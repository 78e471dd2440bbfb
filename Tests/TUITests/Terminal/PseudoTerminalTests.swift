import Foundation
import Reactive
import TestSupport
import Testing

/// The end-to-end tests believe what these tools report, so the tools are tried on the shell.
@MainActor
struct PseudoTerminalTests {
    private static let drawings: [(String, String)] = [
        ("abcde", "abcd\ne\n"), ("a\r\nb\r\nc\r\nd", "b\nc\nd"), ("駅長\u{1B}[2Gx", " x長\n\n"),
        ("e\u{301}\u{1B}[2;3Hx\u{1B}[1b", "e\u{301}\n  xx\n"), ("abcd\r\u{1B}[2P\u{1B}[@", " cd\n\n"),
        ("a\r\nb\r\nc\u{1B}[1;2r\u{1B}M", "\na\nc"), ("ab\r\ncd\u{1B}[1;2H\u{1B}[J", "a\n\n"),
        ("a\u{1B}[?1049hb\u{1B}[?1049l\u{1B}(B\u{1B}[mc", "ac\n\n"),
    ]

    @Test func theEmulatorDrawsAsXtermDoes() {
        for (output, expected) in Self.drawings {
            var screen = ScreenEmulator(columns: 4, rows: 3)
            screen.receive(output.utf8)
            #expect(screen.text == expected)
        }
    }

    @Test func keysSizesAndSignalsReachTheProgram() async throws {
        let terminal = try shell("read word; echo got $word; stty size; read word")
        terminal.resize(columns: 50, rows: 9)
        terminal.send("this\r")
        try await terminal.wait(for: "got this\n9 50")
        terminal.signal(SIGTERM)
        #expect(try await terminal.waitForExit() == 128 + SIGTERM)
    }

    @Test(arguments: [("true", true), ("stty -echo", false), (#"printf '\033[?25l'"#, false)])
    func aTerminalLeftChangedIsNoticed(script: String, isRestored: Bool) async throws {
        let terminal = try shell(script)
        try await terminal.waitForExit()
        #expect(terminal.isRestored == isRestored)
    }

    @Test func waitingInVainQuotesTheScreen() async throws {
        let terminal = try shell("echo other; exit 3")
        let error = await #expect(throws: ProgramError.self) { try await terminal.wait(for: "this") }
        let message = try #require(error).description
        #expect(message.contains("status 3") && message.contains("other"))
    }

    @Test func aPlainRunKeepsItsStreamsApart() async throws {
        let home = try TemporaryHome()
        let outcome = try await Program.run(
            ["-c", "cat; echo $HOME $WORD >&2; exit 2"], ["WORD": "w"], input: "in", home: home, executable: "/bin/sh")
        #expect((outcome.status, outcome.output, outcome.errors) == (2, "in", "\(home.folder.path) w\n"))
    }

    private func shell(_ script: String) throws -> PseudoTerminal {
        try PseudoTerminal(["-c", script], executable: "/bin/sh")
    }
}
