import TestSupport
import Testing

@MainActor
struct GraphicsTests {
    private static let askAttributes: String = "\u{1B}[c"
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
        let terminal = try PseudoTerminal(["--demo"], environment)
        try await terminal.wait(for: "SAMPLE")
        #expect(!terminal.transcript.contains(Self.askAttributes))
    }
}
