import Testing

@testable import TUI

/// The cases are not test arguments, because the runner would print those to the real terminal.
struct ControlCharacterTests {
    private static let cases: [(String, String)] = [
        ("a\u{1B}[31;1mb\u{1B}[0m", "ab"),
        ("a\u{9B}2Jb", "ab"),
        ("a\u{1B}]0;title\u{07}b", "ab"),
        ("a\u{1B}]52;c;aGk=\u{1B}\\b", "ab"),
        ("a\u{1B}Pq#0\u{1B}\\b", "ab"),
        ("a\u{1B}(0\u{1B}cb", "ab"),
        ("a\u{00}\u{07}\u{08}\u{7F}\u{85}b", "ab"),
        ("a\u{202E}b\u{2066}c", "abc"),
        ("a\tb\r\nc\u{2028}d", "a b c d"),
        ("a\u{1B}", "a"),
        ("a\u{1B}]0;never ended", "a0;never ended"),
        ("said\u{9D} nobody", "said nobody"),
    ]

    @Test func onlyTheTextIsDrawn() {
        for (text, shown) in Self.cases {
            var canvas = Canvas(size: Size(width: 20, height: 1))
            canvas.draw(Line(text), in: canvas.bounds)
            #expect(canvas.text == shown)
            #expect(text.columns == shown.count)
        }
    }

    @Test func noWayOfDrawingPutsAControlInACell() {
        let values: [UInt32] = Array(0..<0x20) + Array(0x7F...0x9F) + [0x2028, 0x2029, 0x202E]
        for control in values.compactMap(Unicode.Scalar.init) {
            var canvas = Canvas(size: Size(width: 6, height: 5))
            let line = Line("é\(control)") + Line("[2J\(control)\(control)駅")
            canvas.fill(canvas.bounds, with: Character(control))
            canvas.draw([line] + line.wrapped(to: 4), in: canvas.bounds.insetBy(dx: 1, dy: 0))

            let drawn = (0..<5).flatMap(canvas.cells(inRow:)).flatMap(\.text.unicodeScalars)
            #expect(drawn.allSatisfy { !values.contains($0.value) }, "\(control.escaped(asASCII: true))")
        }
    }
}
