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
    var guessingBudget: Int = 1 << 22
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
}
