import Foundation
import Reactive
import TestSupport
import Testing

@MainActor
struct BrowsingTests {
    private let home: TemporaryHome

    init() throws {
        home = try TemporaryHome()
    }

    /// The shell that starts newsreel leaves it descriptor 7, which is not marked to close.
    @Test func theBrowserGetsItsWordsAndNoOtherDescriptor() async throws {
        let script = #"{ printf '%s\n' "$@"; [ -e /proc/$$/fd/7 ] && echo leaked; echo end; } > "$HOME/seen""#
        let program = try browser(named: "My Browser/run", script)
        let terminal = try PseudoTerminal(
            ["-c", #"exec "$0" --demo 7</dev/null"#, Program.path], ["BROWSER": "'\(program)' -P \"At work\""],
            home: home, executable: "/bin/sh")
        try await openFirstLink(in: terminal)
        try await terminal.wait(until: "the browser has run") { _ in home.text(at: "seen")?.hasSuffix("end\n") == true }
        let link = try await Program.run(["articles", "--demo", "--json"]).strings("link")[0]
        #expect(home.text(at: "seen") == "-P\nAt work\n\(link)\nend\n")
    }

    @Test(arguments: ["firefox", "lynx"])
    func aBrowserThatFailsAtOnceIsReportedAndTheLinkCopied(name: String) async throws {
        let terminal = try PseudoTerminal(["--demo"], ["BROWSER": browser(named: name, "exit 3")], home: home)
        try await openFirstLink(in: terminal)
        try await terminal.wait(for: "The browser (\(name)) failed with status 3, so the link was copied")
        #expect(terminal.transcript.contains("\u{1B}]52;c;"))
    }

    @Test(arguments: [("w3m", "auto", Keystroke.enter), ("my script", "on", .control("c"))])
    func aTextBrowserIsLentTheTerminal(name: String, setting: String, ending: Keystroke) async throws {
        let program = try browser(named: name, "trap 'exit 0' INT; echo Browsing; read line")
        let terminal = try PseudoTerminal(
            ["--demo"], ["BROWSER": program, "NEWSREEL_TEXT_BROWSER": setting], home: home)
        try await openFirstLink(in: terminal)
        try await terminal.wait(for: "Browsing")
        #expect(terminal.isRestored)

        terminal.press(ending)
        try await terminal.wait(for: "Enter read")
        terminal.send("q")
        #expect(try await terminal.waitForExit() == 0)
        #expect(terminal.isRestored && !terminal.transcript.contains("\u{1B}]52;c;"))
    }

    @Test func aTextBrowserThatStopsItselfSuspendsTheWholeJob() async throws {
        let program = try browser(named: "elinks", "kill -TSTP $$; echo Resumed; read line")
        let terminal = try PseudoTerminal(["--demo"], ["BROWSER": program], home: home, hasJobControl: true)
        try await openFirstLink(in: terminal)
        for text in ["Suspended", "Resumed"] {
            try await terminal.wait(for: text)
            terminal.press(.enter)
        }
        try await terminal.wait(for: "Enter read")
    }

    @Test func theSettingsChooseTheKeyAndTheAccent() async throws {
        try home.put("accent = 208\n[keys]\nopen_in_browser = b\n", at: ".config/newsreel/config.ini")
        let terminal = try PseudoTerminal(["--demo"], home: home)
        try await terminal.wait(for: "b browser")
        terminal.send("b")
        try await terminal.wait(for: "There is no browser here, so the link was copied")
        #expect(terminal.transcript.contains("38;5;208m") && !terminal.transcript.contains("\u{1B}[94m"))
    }

    private func browser(named name: String, _ script: String) throws -> String {
        try home.put("#!/bin/sh\n\(script)\n", at: name, permissions: 0o700)
    }

    private func openFirstLink(in terminal: PseudoTerminal) async throws {
        // The sample's feeds arrive one by one, and this story is the newest of them all.
        try await terminal.wait(for: "Night ferry")
        terminal.send("o")
    }
}
