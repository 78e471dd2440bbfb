/// Divides a program's output into characters and escape sequences, wherever the reads happen to end.
struct OutputParser {
    enum Token {
        case scalar(Unicode.Scalar)
        /// Esc and one character.
        case escape(Unicode.Scalar)
        case controlSequence(parameters: String, command: Unicode.Scalar)
        /// The body of an OSC, DCS or APC string.
        case controlString(String)
    }

    private static let escape: UInt8 = 0x1B

    private var pending: [UInt8] = []

    /// The token that this byte completes, if any.
    mutating func token(endingWith byte: UInt8) -> Token? {
        pending.append(byte)
        guard let token = pending[0] == Self.escape ? sequence(endingWith: byte) : scalar else { return nil }
        pending = []
        return token
    }

    private var scalar: Token? {
        guard pending.count >= (~pending[0]).leadingZeroBitCount else { return nil }
        return text(of: pending[...]).unicodeScalars.first.map(Token.scalar)
    }

    private func sequence(endingWith byte: UInt8) -> Token? {
        guard pending.count > 1 else { return nil }
        let body = pending.dropFirst(2)
        let introducer = Unicode.Scalar(pending[1])
        switch introducer {
        case "[":
            guard !body.isEmpty, byte >= 0x40 else { return nil }
            return .controlSequence(parameters: text(of: body.dropLast()), command: Unicode.Scalar(byte))
        case "]", "P", "_":
            if byte == 0x07 { return .controlString(text(of: body.dropLast())) }
            guard byte == 0x5C, pending[pending.count - 2] == Self.escape else { return nil }
            return .controlString(text(of: body.dropLast(2)))
        case "(", ")":
            // A character set is named by one more byte.
            return body.isEmpty ? nil : .escape(introducer)
        default:
            return .escape(introducer)
        }
    }

    private func text(of bytes: ArraySlice<UInt8>) -> String {
        String(decoding: bytes, as: UTF8.self)
    }
}
