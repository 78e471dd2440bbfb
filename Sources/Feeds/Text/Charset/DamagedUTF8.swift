/// Bytes read as UTF-8 where they can be and as Windows-1252 elsewhere, as when a template and its database disagree.
struct DamagedUTF8 {
    private(set) var repaired: [UInt8] = []
    /// How many characters beyond ASCII were proper UTF-8.
    private(set) var soundCount: Int = 0
    private(set) var strayCount: Int = 0

    init(_ bytes: [UInt8]) {
        var reader = ByteReader(bytes)
        while !reader.isAtEnd {
            repaired += reader.read { $0 < 0x80 }
            guard !reader.isAtEnd else { break }
            let length = (~reader.peek()).leadingZeroBitCount
            let sequence = bytes[reader.position...].prefix(length)
            if String(validating: sequence, as: UTF8.self) != nil {
                repaired += sequence
                soundCount += 1
                reader.advance(by: length)
            } else if sequence.count < length, soundCount > 0, sequence.dropFirst().allSatisfy(UTF8.isContinuation) {
                // The text was cut short in the middle of a character.
                break
            } else {
                repaired.append(scalar: Unicode.Scalar(windows1252: reader.peek()))
                strayCount += 1
                reader.advance()
            }
        }
    }
}
