import Foundation

/// The escape sequences that terminfo has no names for. A terminal that does not know one ignores it.
enum TerminalCommand {
    static let resetStyle: String = "\u{1B}[0m"

    /// Switches bracketed paste and, if wanted, SGR reports of clicks and the wheel.
    static func reporting(_ isOn: Bool, includingMouse: Bool) -> String {
        let modes = includingMouse ? [2004, 1000, 1006] : [2004]
        return modes.map { "\u{1B}[?\($0)\(isOn ? "h" : "l")" }.joined()
    }

    /// OSC 52, which reaches the user's own clipboard over SSH too.
    static func copy(_ text: String) -> String {
        "\u{1B}]52;c;\(Data(text.utf8).base64EncodedString())\u{07}"
    }

    static func send(_ command: String) {
        // A terminal that cannot be written to has hung up, which its input reports.
        try? FileHandle.standardOutput.write(contentsOf: Data(command.utf8))
    }
}
