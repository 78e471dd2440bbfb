import Pictures
import Reactive
import Testing

@testable import TUI

struct GraphicsDetectorTests {
    private struct Case {
        var environment: [String: String] = [:]
        var replies: [TerminalReply] = []
        var colorCount: Int = 256
        var mode: PictureMode = .auto
        var gives: Graphics.Format?
    }

    private static let sixel: [TerminalReply] = [.cellSize(width: 9, height: 18), .attributes([4])]
    private static let kitty: [TerminalReply] = [.kittyGraphics, .attributes([])]
    private static let cases: [Case] = [
        Case(gives: .cells(.colors256)),
        Case(environment: ["COLORTERM": "truecolor"], gives: .cells(.trueColor)),
        Case(replies: [.name("VTE(7600)"), .attributes([])], gives: .cells(.trueColor)),
        Case(colorCount: 16, gives: .cells(.colors16)),
        Case(colorCount: 8, gives: .cells(.colors8)),
        Case(replies: sixel, colorCount: 0, gives: .ascii),
        Case(environment: ["LC_ALL": "C"], gives: .ascii),
        Case(replies: sixel, gives: .sixel),
        Case(replies: [.attributes([4])], gives: .cells(.colors256)),
        Case(replies: [.cellSize(width: 0, height: .max), .attributes([4])], gives: .cells(.colors256)),
        Case(replies: kitty, gives: .kitty),
        Case(environment: ["TERM": "xterm-ghostty"], gives: .kitty),
        Case(environment: ["TERM": "xterm-kitty"], replies: [.attributes([])], gives: .cells(.colors256)),
        Case(environment: ["LC_TERMINAL": "iTerm2"], gives: .iTerm2),
        Case(replies: [.name("WezTerm 20240203")] + kitty, gives: .iTerm2),
        Case(environment: ["TERM_PROGRAM": "WezTerm"], replies: [.name("XTerm(379)")] + sixel, gives: .sixel),
        Case(environment: ["TMUX": "/tmp/a", "LC_TERMINAL": "iTerm2"], mode: .kitty, gives: .cells(.colors256)),
        Case(environment: ["ZELLIJ": "0"], replies: sixel, gives: .cells(.colors256)),
        Case(environment: ["ZELLIJ": "0"], mode: .sixel, gives: .cells(.colors256)),
        Case(replies: [.name("Zellij(4301)")] + sixel, gives: .cells(.trueColor)),
        Case(environment: ["STY": "1.pts", "COLORTERM": "truecolor"], gives: .cells(.colors256)),
        Case(replies: sixel, mode: .cells, gives: .cells(.colors256)),
        Case(mode: .sixel, gives: .sixel),
        Case(replies: kitty, mode: .off, gives: nil),
    ]

    @Test func theFormatSuitsTheTerminal() {
        for test in Self.cases {
            var options = TerminalOptions(usesColor: test.colorCount > 0)
            options.pictures = test.mode
            var detector = GraphicsDetector(
                options: options, environment: test.environment, colorCount: test.colorCount)
            for reply in test.replies { detector.receive(reply) }
            #expect(detector.graphics.format == test.gives, "\(test)")
            #expect(detector.graphics.showsThumbnails == (test.gives?.hasPixels == true), "\(test)")
        }
    }

    @Test(arguments: ["tmux-256color", "screen", "linux"])
    func someTerminalsAreNotAsked(type: String) {
        let detector = GraphicsDetector(options: TerminalOptions(), environment: ["TERM": type], colorCount: 8)
        #expect(detector.openingQuery == nil)
    }

    @Test func aChangeOfFontOutdatesTheReportedCell() {
        var detector = GraphicsDetector(options: TerminalOptions(), environment: [:], colorCount: 256)
        detector.measure(window: PixelSize(width: 804, height: 484), holding: Size(width: 80, height: 24))
        detector.receive(.cellSize(width: 9, height: 20))
        #expect(detector.graphics.cellSize == PixelSize(width: 9, height: 20))
        detector.measure(window: PixelSize(width: 484, height: 292), holding: Size(width: 80, height: 24))
        #expect(detector.graphics.cellSize == PixelSize(width: 6, height: 12))
    }
}
