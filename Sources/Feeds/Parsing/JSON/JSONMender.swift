/// Mends what templates do to JSON: raw line breaks and unknown escapes in strings, closing commas, and a lost end.
struct JSONMender {
    private var reader: ByteReader
    private var output: [UInt8] = []
    private var closers: [UInt8] = []
    /// Where the last whole value ended, which is where a document that was cut short can be closed.
    private var wholeLength: Int = 0

    static func mend(_ bytes: [UInt8]) throws(ParsingLimit) -> MendedDocument {
        var mender = JSONMender(reader: ByteReader(bytes))
        return try mender.mend()
    }

    private init(reader: ByteReader) {
        self.reader = reader
    }

    private mutating func mend() throws(ParsingLimit) -> MendedDocument {
        var valueCount = 0
        while let byte = reader.next() {
            switch byte {
            case "\"":
                copyString()
            case "{", "[":
                closers.append(UInt8(ascii: byte == "{" ? "}" : "]"))
                guard closers.count <= ParsingLimit.mostLevels else { throw .depth }
                output.append(byte)
                wholeLength = output.count
            case "}", "]":
                if output.last == UInt8(ascii: ",") { output.removeLast() }
                output.append(byte)
                _ = closers.popLast()
                if closers.isEmpty { return MendedDocument(bytes: output, wasCutShort: false) }
                wholeLength = output.count
            case ",":
                valueCount += 1
                guard valueCount < ParsingLimit.mostElements else { throw .elements }
                wholeLength = output.count
                output.append(byte)
            default:
                if !byte.isSpace { output.append(byte) }
            }
        }
        return MendedDocument(bytes: output.prefix(wholeLength) + closers.reversed(), wasCutShort: true)
    }

    private mutating func copyString() {
        let isValue = output.last == UInt8(ascii: ":")
        let start = output.count
        output.append(scalar: "\"")
        while !reader.isAtEnd, reader.peek() != "\"" {
            output += reader.read { $0 >= 0x20 && $0 != "\"" && $0 != "\\" }
            if reader.skip("\\") {
                copyEscape()
            } else if reader.peek().isSpace {
                output += (reader.next() == UInt8(ascii: "\n") ? "\\n" : " ").utf8
            }
        }
        // Prose is worth keeping in part. Half an address or an id, which has no space in it, is not.
        let isWorthKeeping = reader.skip("\"") || output[start...].contains(UInt8(ascii: " "))
        output.append(scalar: "\"")
        if isValue, isWorthKeeping { wholeLength = output.count }
    }

    private mutating func copyEscape() {
        let byte = reader.peek()
        if "\"\\/bfnrt".utf8.contains(byte) {
            output += [UInt8(ascii: "\\"), byte]
            reader.advance()
        } else if let unit = readCodeUnit() {
            var units = [unit]
            if UTF16.isLeadSurrogate(unit), reader.isAt("\\ud") {
                reader.advance()
                units += readCodeUnit().map { [$0] } ?? []
            }
            // Half of a surrogate pair becomes U+FFFD, where the decoder would refuse the whole string.
            for unit in String(decoding: units, as: UTF16.self).utf16 where unit != 0 {
                output += "\\u\(String(0x10000 + Int(unit), radix: 16).dropFirst())".utf8
            }
        } else if byte != "'", !reader.isAtEnd {
            output += "\\\\".utf8
        }
    }

    private mutating func readCodeUnit() -> UInt16? {
        let digits = (1...4).map(reader.peek)
        guard reader.peek() == "u", digits.allSatisfy(\.isAlphanumeric),
            let unit = UInt16(String(utf8: digits), radix: 16)
        else { return nil }
        reader.advance(by: 5)
        return unit
    }
}
