import Pictures
import Reactive
import Synchronization
import TestSupport
import Testing

@MainActor
struct GraphicsTests {
    private static let askAttributes: String = "\u{1B}[c"
    private static let endOfPictures: String = "\u{1B}[?2026l"
    private static let sixelReplies: String = "\u{1B}[6;16;8t\u{1B}[?62;4c"

    @Test func repliesThatComeLateAreNotTyped() async throws {
        let terminal = try PseudoTerminal(["--demo"])
        try await terminal.wait(for: "SAMPLE")
        #expect(terminal.transcript.contains(Self.askAttributes))

        terminal.send("/ab\u{1B}P>|XTerm(379)\u{1B}\\" + Self.sixelReplies + "cd")
        try await terminal.wait(for: "/ abcd")
    }

    @Test(arguments: [["NEWSREEL_PICTURES": "no"], ["TMUX": "/tmp/tmux,1,0"]])
    func nothingIsAskedWhenNoAnswerWouldMatter(environment: [String: String]) async throws {
        let terminal = try PseudoTerminal(["--demo"], environment.merging(["NEWSREEL_THEME": "nord"]) { $1 })
        try await terminal.wait(for: "SAMPLE")
        #expect(!terminal.transcript.contains(Self.askAttributes))
    }

    @Test func aTerminalThatClaimsSixelIsSentIt() async throws {
        let terminal = try PseudoTerminal(["--demo", "--tab", "movies"], columns: 120, rows: 36)
        try await terminal.wait(for: "SAMPLE")
        terminal.send(Self.sixelReplies)
        try await terminal.wait(until: "a sixel image is sent") { $0.transcript.contains("\u{1B}P0;1;0q") }
    }

    @Test(arguments: ["q", "\u{1A}"])
    func leavingDeletesEveryPictureThatKittyKeeps(key: String) async throws {
        let terminal = try await openMovies(["NEWSREEL_PICTURES": "kitty"])
        terminal.send(key)
        try await terminal.wait(until: "the terminal is given back") { $0.isRestored }
        let sent = ids(after: "_Ga=t,f=100,i=", in: terminal)
        #expect(!sent.isEmpty && sent == ids(after: "_Ga=d,d=I,i=", in: terminal))
    }

    /// Plain characters stand in for pixels here, since the screen shows whether ncurses has written over them.
    @Test func textChangesOnBothSidesOfAThumbnailLeaveItWhole() async throws {
        let terminal = try await openMovies(["NO_COLOR": "1", "NEWSREEL_THUMBNAILS": "on"])
        func thumbnails(in terminal: PseudoTerminal) -> [Substring] {
            terminal.screen.lines[4..<32].map { $0.prefix { $0 != "│" }.suffix(5) }
        }
        let before = thumbnails(in: terminal)
        #expect(before.joined().contains(where: ".:-=+*#%@".contains))

        terminal.send("j")
        try await terminal.wait(until: "the second row is selected") { !$0.screen.lines[4].hasPrefix("▌") }
        #expect(thumbnails(in: terminal) == before)
    }

    @Test func textThatMovesDownBesideAPosterLeavesItWhole() async throws {
        let poster = Scenery.draw(seed: 1, size: PixelSize(width: 200, height: 300)).pngData()
        let synopsis = (1...60).map { "word\($0)" }.joined(separator: " ")
        let movie = #""id": 1, "title": "Tides", "poster_path": "/p.png", "overview": "\#(synopsis)""#
        let hasTagline = Mutex(false)
        let server = try LoopbackServer { request in
            if request.target.hasSuffix(".png") { return LoopbackReply(poster) }
            let tagline = hasTagline.withLock { $0 ? "They turn." : "" }
            return LoopbackReply(#"{\#(movie), "tagline": "\#(tagline)", "page": 1, "results": [{\#(movie)}]}"#)
        }
        let environment = ["NEWSREEL_REPLAY": server.root, "TMDB_API_KEY": "any", "NO_COLOR": "1"]
        let terminal = try PseudoTerminal(["--tab", "movies"], environment, columns: 80, rows: 36)
        try await terminal.wait(for: "Tides")
        terminal.press(.enter)
        try await terminal.wait(until: "the poster is drawn") {
            $0.text.contains("word60") && $0.text.contains("Updated") && $0.transcript.hasSuffix(Self.endOfPictures)
        }
        let before = terminal.screen.lines[3..<16].map { $0.prefix(26).split(separator: " ") }

        hasTagline.withLock { $0 = true }
        terminal.send("r")
        try await terminal.wait(for: "They turn.")
        #expect(terminal.screen.lines[3..<16].map { $0.prefix(26).split(separator: " ") } == before)
    }

    private func openMovies(_ environment: [String: String]) async throws -> PseudoTerminal {
        let terminal = try PseudoTerminal(
            ["--demo", "--tab", "movies"], environment, columns: 120, rows: 36, hasJobControl: true)
        try await terminal.wait(until: "every picture is drawn") {
            $0.transcript.hasSuffix(Self.endOfPictures) && !$0.text.contains("░")
        }
        return terminal
    }

    private func ids(after opening: String, in terminal: PseudoTerminal) -> [String] {
        let commands = terminal.transcript.utf8.split(separator: 0x1B).filter { $0.starts(with: opening.utf8) }
        let ids = commands.map { $0.dropFirst(opening.utf8.count).prefix { $0 != UInt8(ascii: ",") } }
        return ids.map { String(decoding: $0, as: UTF8.self) }.sorted()
    }
}
