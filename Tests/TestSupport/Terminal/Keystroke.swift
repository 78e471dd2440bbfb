/// What xterm sends for a key or the mouse. Columns and rows count from zero.
package struct Keystroke: Sendable {
    package let text: String

    package static let enter: Keystroke = Keystroke(text: "\r")
    package static let escape: Keystroke = Keystroke(text: "\u{1B}")
    package static let tab: Keystroke = Keystroke(text: "\t")
    package static let backTab: Keystroke = Keystroke(text: "\u{1B}[Z")
    package static let backspace: Keystroke = Keystroke(text: "\u{7F}")
    package static let up: Keystroke = Keystroke(text: "\u{1B}[A")
    package static let down: Keystroke = Keystroke(text: "\u{1B}[B")
    package static let right: Keystroke = Keystroke(text: "\u{1B}[C")
    package static let left: Keystroke = Keystroke(text: "\u{1B}[D")
    package static let home: Keystroke = Keystroke(text: "\u{1B}[H")
    package static let end: Keystroke = Keystroke(text: "\u{1B}[F")
    package static let pageUp: Keystroke = Keystroke(text: "\u{1B}[5~")
    package static let pageDown: Keystroke = Keystroke(text: "\u{1B}[6~")

    package static func control(_ letter: Unicode.Scalar) -> Keystroke {
        Keystroke(text: String(Unicode.Scalar(UInt8(letter.value & 0x1F))))
    }

    package static func paste(_ text: String) -> Keystroke {
        Keystroke(text: "\u{1B}[200~\(text)\u{1B}[201~")
    }

    package static func click(column: Int, row: Int) -> Keystroke {
        let report = "\u{1B}[<0;\(column + 1);\(row + 1)"
        return Keystroke(text: "\(report)M\(report)m")
    }
}
