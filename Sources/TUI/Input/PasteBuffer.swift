/// Collects a bracketed paste up to its closing sequence.
struct PasteBuffer {
    /// The most bytes that are kept. The rest of a longer paste is read and dropped, so that it never becomes keys.
    static let limit: Int = 64 * 1024
    private static let terminator: [UInt8] = Array("\u{1B}[201~".utf8)

    private var bytes: [UInt8] = []
    private var matchedCount: Int = 0
    private var followsReturn: Bool = false

    var isComplete: Bool { matchedCount == Self.terminator.count }

    var text: String {
        String(String.UnicodeScalarView(PlainScalars(String(decoding: bytes, as: UTF8.self))))
    }

    mutating func append(_ byte: UInt8) {
        guard !isComplete else { return }
        if byte != Self.terminator[matchedCount] {
            for held in Self.terminator.prefix(matchedCount) { keep(held) }
            matchedCount = 0
        }
        if byte == Self.terminator[matchedCount] {
            matchedCount += 1
        } else {
            keep(byte)
        }
    }

    /// Terminals send a pasted line break as CR, LF or both.
    private mutating func keep(_ byte: UInt8) {
        let isReturn = byte == UInt8(ascii: "\r")
        defer { followsReturn = isReturn }
        guard bytes.count < Self.limit, !(followsReturn && byte == UInt8(ascii: "\n")) else { return }
        bytes.append(isReturn ? UInt8(ascii: "\n") : byte)
    }
}
