import Foundation
import TestSupport
import Testing

@MainActor
struct UserCommandTests {
    private static let title: String = #"--help $(touch x); "a" 'b'"#

    private let home: TemporaryHome

    init() throws {
        home = try TemporaryHome()
        let feed = """
            <rss><channel><title>Quay</title><item><title>\(Self.title)</title><link>https://quay.example/1</link>
            <description>High water.</description><enclosure url="https://quay.example/1.mp3" type="audio/mpeg"/>
            </item></channel></rss>
            """
        try home.put(feed, at: "feed.xml")
    }

    @Test func aTitleIsOnlyEverOneHarmlessArgument() async throws {
        try program(#"{ printf '%s\n' "$@"; cat; echo end; } >~/seen"#)
        let terminal = try await launch("[command a]\nkey = B\nrun = ~/program {title} --title={title}\ninput = text")
        terminal.send("Bq")
        #expect(try await terminal.waitForExit() == 0)
        #expect(try await eventually { home.text(at: "seen")?.hasSuffix("end\n") == true })
        let seen = try #require(home.text(at: "seen"))
        #expect(
            seen.hasPrefix(" \(Self.title)\n--title=\(Self.title)\n\(Self.title)\n") && seen.contains("High water."))
        #expect(home.text(at: "x") == nil)
    }

    @Test(arguments: ["markdown", "json"])
    func theInputIsWhatReadPrints(kind: String) async throws {
        let script = #"cat >~/seen; "\#(Program.path)" read "$1" --\#(kind) >~/printed"#
        try program(script)
        let terminal = try await launch("[command a]\nkey = B\nrun = ~/program {id}\ninput = \(kind)")
        terminal.send("B")
        try await terminal.wait(for: "Ran a")
        #expect(home.text(at: "seen")?.contains("High water.") == true)
        #expect(home.text(at: "seen") == home.text(at: "printed"))
    }

    @Test func thePipesOutputStaysUntilEnter() async throws {
        let terminal = try await launch("")
        terminal.send("|grep water | tr a-z A-Z\r")
        try await terminal.wait(for: "Press Enter to go back.")
        #expect(terminal.text.contains("HIGH WATER.") && terminal.isRestored)
        terminal.press(.enter)
        try await terminal.wait(for: "Enter read")
    }

    @Test func aMissingPlayerAndAMissingEditorAreNamed() async throws {
        let terminal = try await launch("player = absent-player", ["EDITOR": "absent-editor"])
        terminal.send("P")
        try await terminal.wait(for: "The player absent-player was not found")
        terminal.send("E")
        try await terminal.wait(for: "The editor absent-editor was not found")
    }

    @Test func withNoDesktopQuittingStopsThePlayer() async throws {
        try program(#"trap 'echo stopped >~/seen; exit' TERM; echo "$1" >~/seen; sleep 20 & wait"#)
        let terminal = try await launch("player = ~/program")
        terminal.send("P")
        try await terminal.wait(until: "it plays") { _ in home.text(at: "seen") == "https://quay.example/1.mp3\n" }
        terminal.send("q")
        #expect(try await terminal.waitForExit() == 0)
        #expect(try await eventually { home.text(at: "seen") == "stopped\n" })
    }

    private func program(_ script: String) throws {
        try home.put("#!/bin/sh\n\(script)\n", at: "program", permissions: 0o700)
    }

    /// The application starts in the home folder, where a title that was run would leave its file.
    private func launch(_ settings: String, _ environment: [String: String] = [:]) async throws -> PseudoTerminal {
        try home.put("\(settings)\n[feed quay]\nrun = cat ~/feed.xml", at: ".config/newsreel/config.ini")
        #expect(try await Program.run(["refresh"], home: home).status == 0)
        let terminal = try PseudoTerminal(
            ["-c", #"cd && exec "$0" --offline"#, Program.path], environment, home: home, executable: "/bin/sh")
        try await terminal.wait(for: "touch x")
        return terminal
    }
}
