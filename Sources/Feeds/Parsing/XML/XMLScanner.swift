/// Splits XML into tokens, however badly it was written. Whatever cannot be markup is text.
struct XMLScanner {
    enum Token {
        case text(ArraySlice<UInt8>)
        case characterData(ArraySlice<UInt8>)
        case start(XMLTag)
        /// An end tag, with its name in lower case.
        case end(String)
        case doctype(ArraySlice<UInt8>)
        /// A comment, an instruction, or a tag that the end of the document cut short.
        case nothing
    }

    var reader: ByteReader
    /// How many more bytes may be read in vain while guessing where a value ends. This keeps scanning linear.
    private var guessingBudget: Int = 1 << 22
    /// The closing markers that the rest of the document is known to lack.
    private var missingMarkers: Set<String> = []

    var position: Int { reader.position }

    init(_ bytes: [UInt8]) {
        reader = ByteReader(bytes)
    }

    /// Reads a token. `parent` is the open element, whose end tag also ends a CDATA section that was never closed.
    mutating func next(in parent: String? = nil) -> Token? {
        guard !reader.isAtEnd else { return nil }
        let start = position
        if reader.skip("<"), let markup = readMarkup(in: parent) { return markup }
        reader.position = start + 1
        reader.skip(to: "<")
        return .text(reader.bytes[start..<position])
    }

    private mutating func readMarkup(in parent: String?) -> Token? {
        switch reader.peek() {
        case "/": readEndTag()
        case "?": read(through: "?>").map { _ in .nothing }
        case "!" where reader.isAt("![cdata["): readCharacterData(in: parent)
        case "!" where reader.isAt("!--"): read(through: "-->").map { _ in .nothing }
        case "!" where reader.isAt("!doctype"): readDoctype()
        default: reader.isAtEnd ? .nothing : readStartTag()
        }
    }

    private mutating func readEndTag() -> Token? {
        reader.advance()
        let name = reader.readXMLName()
        reader.skip(while: \.isSpace)
        if let name, reader.skip(">") { return .end(name.lowercased()) }
        return reader.isAtEnd ? .nothing : nil
    }

    private mutating func readCharacterData(in parent: String?) -> Token {
        reader.advance(by: "![CDATA[".utf8.count)
        if let text = read(through: "]]>") { return .characterData(text) }
        let start = position
        reader.skip(to: "</" + (parent ?? ""))
        return .characterData(reader.bytes[start..<position])
    }

    private mutating func readDoctype() -> Token {
        let start = position
        reader.skip { $0 != "[" && $0 != ">" }
        if reader.skip("[") {
            while let byte = reader.next(), byte != "]" {
                if byte == "<", reader.isAt("!--") {
                    reader.skip(past: "-->")
                } else if byte.isQuote {
                    reader.skip { $0 != byte }
                    reader.advance()
                }
            }
        }
        reader.skip(past: ">")
        return .doctype(reader.bytes[start..<position])
    }

    /// Reads past the marker and returns what came before it. If the marker is missing, the scanner stays where it is.
    private mutating func read(through marker: String) -> ArraySlice<UInt8>? {
        guard !missingMarkers.contains(marker) else { return nil }
        let start = position
        reader.skip(to: marker)
        guard !reader.isAtEnd else {
            missingMarkers.insert(marker)
            reader.position = start
            return nil
        }
        defer { reader.advance(by: marker.utf8.count) }
        return reader.bytes[start..<position]
    }

    /// Reads on from just after a "<". Returns nil if that was text, as in `Map<K, V>`.
    private mutating func readStartTag() -> Token? {
        guard let name = reader.readXMLName() else { return nil }
        var tag = XMLTag(name: name)
        // Once a value has been seen this is surely a tag, and stray bytes in it are passed over.
        var hasValue = false
        while !reader.isAtEnd {
            if reader.skip(">") { return .start(tag) }
            if reader.peek() == "/", reader.peek(1) == ">" {
                tag.isEmpty = true
                reader.advance()
            } else if reader.peek() == "<" {
                return hasValue ? .start(tag) : nil
            } else if let name = reader.readXMLName() {
                let value = readValue()
                hasValue = hasValue || value != nil
                if tag.attributes.count <= ParsingLimit.mostAttributes {
                    tag.attributes.append(XMLTag.Attribute(name: name, value: value ?? []))
                }
            } else if hasValue || reader.peek().isSpace {
                reader.advance()
            } else {
                return nil
            }
        }
        return .nothing
    }

    private mutating func readValue() -> ArraySlice<UInt8>? {
        reader.skip(while: \.isSpace)
        guard reader.skip("=") else { return nil }
        reader.skip(while: \.isSpace)
        let quote = reader.peek()
        guard quote.isQuote else {
            let value = reader.read { !$0.isSpace && $0 != ">" && $0 != "<" }
            guard value.last == UInt8(ascii: "/"), reader.peek() == ">" else { return value }
            reader.position -= 1
            return value.dropLast()
        }

        reader.advance()
        let start = position
        let plain = reader.read { $0 != quote && $0 != "<" }
        if reader.peek() != quote || !reader.isAtClosingQuote {
            if let end = guessClosingQuote(quote) {
                reader.position = end
            } else if let tagEnd = plain.firstIndex(of: UInt8(ascii: ">")), reader.peek() != quote {
                // The quote was never closed.
                reader.position = tagEnd
                return plain[..<tagEnd]
            } else {
                reader.skip { $0 != quote }
            }
        }
        defer { reader.advance() }
        return reader.bytes[start..<position]
    }

    /// Finds the end of a value that was pasted in unescaped, with quotes and HTML of its own.
    private mutating func guessClosingQuote(_ quote: UInt8) -> Int? {
        var probe = reader
        defer { guessingBudget -= probe.position - position }
        while !probe.isAtEnd, probe.position - position < guessingBudget {
            if probe.peek() == quote, probe.isAtClosingQuote { return probe.position }
            let byte = probe.next()
            if byte == UInt8(ascii: ">") { return nil }
            guard byte == UInt8(ascii: "<") else { continue }
            _ = probe.skip("/")
            guard let name = probe.readXMLName(), probe.peek() != quote else { continue }
            guard HTMLNames.all.contains(name.lowercased()) else { return nil }
            probe.skip(past: ">")
        }
        return nil
    }
}

extension ByteReader {
    /// Whether the tag ends after this quote, or another attribute begins.
    fileprivate var isAtClosingQuote: Bool {
        var probe = self
        probe.advance()
        probe.skip(while: \.isSpace)
        if probe.isAtEnd || probe.peek() == ">" || probe.isAt("/>") { return true }
        let name = probe.read(while: \.isInXMLName)
        probe.skip(while: \.isSpace)
        return !name.isEmpty && probe.peek() == "="
    }
}
