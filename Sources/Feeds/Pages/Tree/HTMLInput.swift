/// Rewrites what libxml2, which knows only HTML 4, would read differently from a browser.
enum HTMLInput {
    /// The text with one kind of line end, no control characters, and its character references as plain numbers.
    static func prepared(_ html: String) -> [UInt8] {
        var reader = ByteReader(mendingStrayEndTags(in: html))
        var result: [UInt8] = []
        if reader.isAt("\u{FEFF}") { reader.skip(past: "\u{FEFF}") }
        while !reader.isAtEnd {
            result += reader.read { ($0 >= 0x20 && $0 != "&") || $0 == "\n" || $0 == "\t" }
            if let scalar = reader.readCharacterReference() ?? readUnclosedSpace(from: &reader) {
                result += "&#\(scalar.value);".utf8
            } else if let byte = reader.next() {
                if byte == "&" { result.append(byte) }
                if byte.isSpace, reader.peek() != "\n" { result.append(UInt8(ascii: "\n")) }
            }
        }
        // A final "<" is all that is left of a tag that was cut off.
        if let last = result.last, last == "<" { result.removeLast() }
        return result
    }

    /// Browsers forgive more missing semicolons, but the other names are also those of query parameters.
    private static func readUnclosedSpace(from reader: inout ByteReader) -> Unicode.Scalar? {
        guard reader.isAt("&nbsp") else { return nil }
        reader.skip(past: "&nbsp")
        return "\u{A0}"
    }
}
