import Desktop
import FoundationEssentials

/// The escape sequences that are sent without ncurses. A terminal that does not know one ignores it.
enum TerminalCommand {
    static let resetStyle: String = "\u{1B}[0m"
    static let clearRow: String = "\r\u{1B}[K"
    static let saveCursor: String = "\u{1B}7"
    static let restoreCursor: String = "\u{1B}8"

    static let askAttributes: String = "\u{1B}[c"
    static let askCellSize: String = "\u{1B}[16t"
    static let askName: String = "\u{1B}[>q"
    static let askBackground: String = "\u{1B}]11;?\u{1B}\\"

    static func define(color index: UInt8, as color: RGB) -> String {
        let levels = [color.red, color.green, color.blue].map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }
        return "\u{1B}]4;\(index);rgb:\(levels.joined(separator: "/"))\u{1B}\\"
    }

    static func restore(colors indices: [UInt8]) -> String {
        "\u{1B}]104;\(indices.map(String.init).joined(separator: ";"))\u{1B}\\"
    }

    static func move(to area: Rect) -> String {
        "\u{1B}[\(area.y + 1);\(area.x + 1)H"
    }

    static func erase(_ row: Rect) -> String {
        move(to: row) + "\u{1B}[\(row.width)X"
    }

    /// While this is on, the terminal goes on showing the frame before.
    static func synchronizing(_ isOn: Bool) -> String {
        "\u{1B}[?2026\(isOn ? "h" : "l")"
    }

    /// Switches bracketed paste and, if wanted, SGR reports of clicks and the wheel.
    static func reporting(_ isOn: Bool, includingMouse: Bool) -> String {
        let modes = includingMouse ? [2004, 1000, 1006] : [2004]
        return modes.map { "\u{1B}[?\($0)\(isOn ? "h" : "l")" }.joined()
    }

    /// Copies text with OSC 52, which reaches the user's own clipboard over SSH too.
    static func copy(_ text: String) -> String {
        "\u{1B}]52;c;\(Data(text.utf8).base64EncodedString())\u{07}"
    }

    static func send(_ command: String) {
        send(Array(command.utf8))
    }

    static func send(_ bytes: [UInt8]) {
        guard !bytes.isEmpty else { return }
        // A terminal that cannot be written to has hung up, which its input reports.
        try? FileDescriptor.standardOutput.write(bytes)
    }
}
