/// Parts a snippet of HTML into text and tags in one pass. Comments, scripts and styles count as tags.
struct TagScanner {
    enum Token {
        case text(ArraySlice<UInt8>)
        case tag(name: String)
    }

    private var rest: ArraySlice<UInt8>

    init(_ html: String) {
        rest = Array(html.utf8)[...]
    }

    /// A "<" that no name follows, as in "a < b", is text.
    private var isAtTag: Bool {
        guard rest.first == UInt8(ascii: "<"), let second = rest.dropFirst().first else { return false }
        return second.isLetter || "/!?".utf8.contains(second)
    }

    mutating func next() -> Token? {
        guard !rest.isEmpty else { return nil }
        guard isAtTag else {
            let end = rest.dropFirst().firstIndex(of: UInt8(ascii: "<")) ?? rest.endIndex
            defer { rest = rest[end...] }
            return .text(rest[..<end])
        }
        if rest.starts(with: "<!--".utf8) {
            skip(past: "-->")
            return .tag(name: "")
        }

        let isClosing = rest.starts(with: "</".utf8)
        let nameBytes = rest.dropFirst(isClosing ? 2 : 1).prefix(while: \.isAlphanumeric)
        let name = String(decoding: nameBytes, as: UTF8.self).lowercased()
        skipTag()
        if !isClosing, name == "script" || name == "style" {
            skip(past: "</" + name)
            skipTag()
        }
        return .tag(name: name)
    }

    /// Moves past the next ">" that is outside an attribute's quotes.
    private mutating func skipTag() {
        var followsEquals = false
        while let byte = rest.popFirst(), byte != UInt8(ascii: ">") {
            if followsEquals, "\"'".utf8.contains(byte) {
                rest = rest.drop { $0 != byte }.dropFirst()
            }
            followsEquals = byte == UInt8(ascii: "=") || (followsEquals && byte == UInt8(ascii: " "))
        }
    }

    private mutating func skip(past marker: String) {
        while !rest.isEmpty, !rest.starts(with: marker.utf8, by: { ($0.isLetter ? $0 | 0x20 : $0) == $1 }) {
            rest.removeFirst()
        }
        rest = rest.dropFirst(marker.utf8.count)
    }
}
