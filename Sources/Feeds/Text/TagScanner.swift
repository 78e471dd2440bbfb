/// Splits a snippet of HTML into text and tags in one pass. Comments, scripts and styles count as tags, and so do
/// the readings that ruby sets over its words.
struct TagScanner {
    enum Token {
        case text(ArraySlice<UInt8>)
        /// The name is in lower case, and the source runs from "<" to ">".
        case tag(name: String, source: ArraySlice<UInt8>)
    }

    private enum RubyPart {
        case words, reading
    }

    private var reader: ByteReader
    private var rubyPart: RubyPart?

    init(_ html: String) {
        reader = ByteReader(html)
    }

    /// A "<" that no name follows, as in "a < b", is text.
    private var isAtTag: Bool {
        let second = reader.peek(1)
        return reader.peek() == "<" && (second.isLetter || second == "/" || second == "!" || second == "?")
    }

    mutating func next() -> Token? {
        guard !reader.isAtEnd else { return nil }
        let start = reader.position
        guard isAtTag else {
            reader.advance()
            reader.skip { $0 != "<" }
            let text = reader.bytes[start..<reader.position]
            return rubyPart == .reading ? .tag(name: "", source: text) : .text(text)
        }
        let name = readTag()
        return .tag(name: name, source: reader.bytes[start..<reader.position])
    }

    private mutating func readTag() -> String {
        if reader.isAt("<!--") {
            reader.skip(past: "-->")
            return ""
        }
        reader.advance()
        let isClosing = reader.skip("/")
        let name = String(utf8: reader.read(while: \.isAlphanumeric)).lowercased()
        skipTag()
        if !isClosing, name == "script" || name == "style" {
            reader.skip(past: "</" + name)
            skipTag()
        }
        if rubyPart != nil || name == "ruby" { followRuby(past: name, isClosing: isClosing) }
        return name
    }

    /// A reading needs no end tag: whatever ends the ruby ends it too.
    private mutating func followRuby(past name: String, isClosing: Bool) {
        switch name {
        case "ruby": rubyPart = isClosing ? nil : .words
        case "rt", "rp", "rtc": rubyPart = isClosing ? .words : .reading
        case "rb": rubyPart = .words
        default: if HTMLNames.breaking.contains(name) { rubyPart = nil }
        }
    }

    /// Moves past the next ">" that is outside an attribute's quotes.
    private mutating func skipTag() {
        var followsEquals = false
        while let byte = reader.next(), byte != ">" {
            if followsEquals, byte.isQuote {
                reader.skip { $0 != byte }
                reader.advance()
            }
            followsEquals = byte == "=" || (followsEquals && byte.isSpace)
        }
    }
}
