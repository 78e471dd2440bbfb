extension String {
    /// Decodes each character reference once. What is not a known reference stays as it is.
    package var decodingEntities: String {
        guard contains(ascii: "&") else { return self }
        var reader = ByteReader(self)
        var text: [UInt8] = []
        while !reader.isAtEnd {
            text += reader.read { $0 != "&" }
            if let scalar = reader.readCharacterReference() {
                text.append(scalar: scalar)
            } else if let ampersand = reader.next() {
                text.append(ampersand)
            }
        }
        return String(utf8: text)
    }
}

extension ByteReader {
    /// Reads `&name;`, or stays where it is.
    mutating func readReferenceName() -> String? {
        let start = position
        guard skip("&") else { return nil }
        let name = read { $0.isUnreserved || $0 == "#" }
        if !name.isEmpty, skip(";") { return String(utf8: name) }
        position = start
        return nil
    }

    /// Reads one of HTML's named or numbered characters, or stays where it is.
    mutating func readCharacterReference() -> Unicode.Scalar? {
        let start = position
        guard let name = readReferenceName(), let code = HTMLEntities.code(named: name) else {
            position = start
            return nil
        }
        if let byte = UInt8(exactly: code) { return Unicode.Scalar(windows1252: byte) }
        return Unicode.Scalar(code) ?? readLowSurrogate(after: code) ?? "\u{FFFD}"
    }

    /// Programs that think in UTF-16 write an emoji as two references.
    private mutating func readLowSurrogate(after high: UInt32) -> Unicode.Scalar? {
        let start = position
        guard (0xD800...0xDBFF).contains(high), let low = readReferenceName().flatMap(HTMLEntities.code),
            (0xDC00...0xDFFF).contains(low)
        else {
            position = start
            return nil
        }
        return Unicode.Scalar(0x10000 + (high - 0xD800) << 10 + (low - 0xDC00))
    }
}
