import Foundation
import Reactive
import TestSupport
import Testing
import ViewModels

@MainActor
struct TerminalFaultTests {
    @Test func aDumbTerminalIsRefusedAndLeftAlone() async throws {
        let terminal = try PseudoTerminal(["--demo"], ["TERM": "dumb"])
        #expect(try await terminal.waitForExit() == 1)
        #expect(terminal.text.contains("TERM=dumb") && !terminal.transcript.contains("\u{1B}") && terminal.isRestored)
    }

    @Test(arguments: ["articles", "refresh"])
    func aCommandSendsADumbTerminalNoEscapes(command: String) async throws {
        let subscriber = try Subscriber()
        try await subscriber.follow(Newsroom.desks(0..<2))
        let arguments = command == "articles" ? [command, "--following"] : [command]
        let terminal = try subscriber.open(arguments, under: ["TERM=dumb"])
        #expect(try await terminal.waitForExit() == 0)
        #expect(!terminal.text.isEmpty && !terminal.transcript.contains("\u{1B}"))
    }

    @Test(arguments: ["no-such-terminal", "", "vt100"])
    func anUnknownOrOldTerminalWorks(type: String) async throws {
        let terminal = try PseudoTerminal(["--demo"], ["TERM": type])
        try await terminal.wait(for: "Night ferry")
        terminal.send("q")
        #expect(try await terminal.waitForExit() == 0)
        #expect(terminal.isRestored)
    }

    @Test func theCLocaleIsSentASCIIAlone() async throws {
        let terminal = try PseudoTerminal(["--demo"], ["LC_ALL": "C"], columns: 120, rows: 36)
        try await terminal.wait(for: "Night ferry")
        #expect(terminal.transcript.unicodeScalars.allSatisfy { $0.isASCII })
    }

    @Test func aWindowOfOneCellTakesKeysAndCanGrow() async throws {
        let terminal = try PseudoTerminal(["--demo"], columns: 1, rows: 1)
        try await terminal.wait(until: "it has taken the terminal") { $0.screen.modes.contains(1006) }
        terminal.send("3?q1")
        terminal.resize(columns: 80, rows: 24)
        try await terminal.wait(for: "Night ferry")
    }

    /// Under `nohup` there is no signal, and only the end of input shows that the terminal has gone.
    @Test(arguments: [[], ["--ignore-signal=HUP"]])
    func aClosedTerminalEndsTheApplicationAndKeepsItsMarks(options: [String]) async throws {
        let subscriber = try Subscriber()
        try await subscriber.follow(Newsroom.desks(0..<1))
        let terminal = try subscriber.open(under: options)
        try await terminal.wait(for: "● Note")
        terminal.send("mjs")
        try await terminal.wait(until: "both marks show") { $0.marks.count == 2 }
        terminal.hangUp()
        #expect(try await [0, 128 + SIGHUP].contains(terminal.waitForExit()))
        #expect(try await Marks(subscriber.rows()) == terminal.marks)
    }

    @Test(arguments: [SIGTERM, SIGHUP])
    func aSignalEndsTheApplicationThoughTheTerminalTakesNoOutput(signal: Int32) async throws {
        let subscriber = try Subscriber()
        try await subscriber.follow(Newsroom.desks(0..<1))
        let terminal = try subscriber.open()
        try await terminal.wait(for: "● Note")
        terminal.stopOutput()
        terminal.send("mjmjm")
        // The first mark shows that the keys have been read.
        for _ in 1...50 where try await !subscriber.rows().contains(where: \.read) { await Task.yield() }
        terminal.signal(signal)
        #expect(try await terminal.waitForExit() == 128 + signal && terminal.hasOriginalSettings)
        #expect(try await Marks(subscriber.rows()).read.count == 3)
    }

    @Test func aLongListingStopsQuietlyAtHeadAndFailsWithNoOutputAtAll() async throws {
        let subscriber = try Subscriber()
        try await subscriber.follow(Newsroom.desks(0..<15))
        let command = ["articles", "--following", "--json"]
        let piped = try await subscriber.run(command, under: ["sh", "-c", "\"$@\" | head -c 1", "sh"])
        #expect(piped.output == "[" && piped.errors == "")

        let closed = try await subscriber.run(command, under: ["sh", "-c", "\"$@\" <&- >&-", "sh"])
        #expect(closed.status == 1 && closed.errors.contains("Bad file descriptor"), "\(closed)")
        try await subscriber.expectSoundLibrary()
    }
}
