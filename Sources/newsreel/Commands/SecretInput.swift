import Feeds
import FoundationEssentials
import Glibc

/// Lines of standard input that hold secrets, which as arguments would be seen by `ps` and kept by the shell. A
/// terminal is prompted for them, and does not show them.
struct SecretInput {
    private static let sizeLimit: Int = 1 << 20
    private static let interrupt: UInt8 = 0x03

    /// What is left of the input, or nil for a terminal.
    private var lines: ArraySlice<String>?

    static func read<Value>(_ body: (inout SecretInput) throws(Failure) -> Value) throws(Failure) -> Value {
        var usual = termios()
        guard tcgetattr(STDIN_FILENO, &usual) == 0 else {
            var input = SecretInput(lines: try pipedLines())
            return try body(&input)
        }
        // Ctrl-C ends a line in place of the process, which would leave the terminal without its echo.
        var quiet = usual
        quiet.c_lflag &= ~tcflag_t(ECHO | ISIG)
        withUnsafeMutableBytes(of: &quiet.c_cc) { $0[Int(VEOL)] = interrupt }
        tcsetattr(STDIN_FILENO, TCSANOW, &quiet)
        // Whatever is left of a paste must not reach the shell.
        defer { tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual) }
        var input = SecretInput()
        return try body(&input)
    }

    /// The next line, or nil at the end of the input.
    mutating func line(prompt: String) throws(Failure) -> String? {
        guard lines == nil else { return lines?.popFirst() }
        Console.showOnTerminal(prompt)
        defer { Console.showOnTerminal("\n") }
        var (bytes, byte): ([UInt8], UInt8) = ([], 0)
        while Glibc.read(STDIN_FILENO, &byte, 1) == 1 {
            if byte == Self.interrupt { throw Failure(["Nothing has been changed."], status: 128 + SIGINT) }
            if byte == UInt8(ascii: "\n") { return String(decoding: bytes, as: UTF8.self) }
            bytes.append(byte)
        }
        return nil
    }

    /// The lines that are left. At a terminal an empty one ends them.
    mutating func remainingLines(prompt: String) throws(Failure) -> [String] {
        var remaining: [String] = []
        while let line = try line(prompt: prompt), lines != nil || !line.isEmpty {
            remaining.append(line)
        }
        return remaining
    }

    private static func pipedLines() throws(Failure) -> ArraySlice<String> {
        let text = String(decoding: try Data(file: "-", limit: sizeLimit), as: UTF8.self)
        let lines = text.pieces(between: "\n").map { $0.hasSuffix("\r") ? String($0.dropLast()) : $0 }
        return lines.dropLast(lines.last == "" ? 1 : 0)
    }
}
