/// A place in UTF-8 text. Markup is ASCII, so reading it by bytes is right, and many times faster than by characters.
struct ByteReader {
    let bytes: [UInt8]
    var position: Int = 0

    var isAtEnd: Bool { position >= bytes.count }

    init(_ bytes: [UInt8]) {
        self.bytes = bytes
    }

    init(_ text: String) {
        bytes = Array(text.utf8)
    }

    /// The byte at `offset` from here, or zero beyond the end.
    func peek(_ offset: Int = 0) -> UInt8 {
        position + offset < bytes.count ? bytes[position + offset] : 0
    }

    /// Whether the text here begins with the marker, which is given in lower case and matches either case.
    func isAt(_ marker: String) -> Bool {
        var offset = 0
        for byte in marker.utf8 {
            guard peek(offset).lowercased == byte else { return false }
            offset += 1
        }
        return true
    }

    mutating func advance(by count: Int = 1) {
        position = min(position + count, bytes.count)
    }

    mutating func next() -> UInt8? {
        guard !isAtEnd else { return nil }
        position += 1
        return bytes[position - 1]
    }

    mutating func skip(_ character: ASCIICharacter) -> Bool {
        guard peek() == character else { return false }
        position += 1
        return true
    }

    @inline(__always)
    mutating func skip(while isSkipped: (UInt8) -> Bool) {
        var index = position
        while index < bytes.count, isSkipped(bytes[index]) {
            index += 1
        }
        position = index
    }

    @inline(__always)
    mutating func read(while isRead: (UInt8) -> Bool) -> ArraySlice<UInt8> {
        let start = position
        skip(while: isRead)
        return bytes[start..<position]
    }

    /// Stops before the marker, which begins with punctuation, or else at the end.
    mutating func skip(to marker: String) {
        guard let first = marker.utf8.first else { return }
        skip(toByte: first)
        while !isAtEnd, !isAt(marker) {
            position += 1
            skip(toByte: first)
        }
    }

    mutating func skip(past marker: String) {
        skip(to: marker)
        advance(by: marker.utf8.count)
    }

    private mutating func skip(toByte byte: UInt8) {
        position = bytes[position...].withUnsafeBytes { $0.offset(of: byte) }.map { position + $0 } ?? bytes.count
    }
}
