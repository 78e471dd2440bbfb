extension String {
    /// The text in order, with each web address that is written out in it as a piece of its own.
    var splitAtAddresses: [(text: String, address: WebAddress?)] {
        guard contains(ascii: "/") else { return [(self, nil)] }
        var pieces: [(text: String, address: WebAddress?)] = []
        var reader = ByteReader(self)
        var copied = 0
        while !reader.isAtEnd {
            reader.skip { $0.lowercased != "h" }
            guard reader.isAt("http://") || reader.isAt("https://") else {
                reader.advance()
                continue
            }
            let start = reader.position
            let word = reader.readAddress()
            let written = word.droppingClosingPunctuation
            // An address that trails off has been shortened for show, and leads nowhere.
            guard !word.hasSuffix("..."), !reader.isAt("…"), let address = WebAddress(written) else { continue }
            pieces += [(String(utf8: reader.bytes[copied..<start]), nil), (written, address)]
            copied = start + written.utf8.count
        }
        return pieces + [(String(utf8: reader.bytes[copied...]), nil)]
    }

    /// The address without the punctuation of its sentence. A bracket stays if the address opened it.
    private var droppingClosingPunctuation: String {
        var bytes = Array(utf8)
        var unopened = bytes.count { $0 == ")" || $0 == "]" } - bytes.count { $0 == "(" || $0 == "[" }
        while let last = bytes.last {
            if last == ")" || last == "]", unopened > 0 {
                unopened -= 1
            } else if !".,:;!?'*".utf8.contains(last) {
                break
            }
            bytes.removeLast()
        }
        return String(utf8: bytes)
    }
}

extension ByteReader {
    /// Reads to the end of an address. Beyond ASCII it may have letters, but no punctuation, spaces or emoji.
    fileprivate mutating func readAddress() -> String {
        let start = position
        while true {
            skip { $0 > 0x20 && $0 < 0x7F && !"<>\"`".utf8.contains($0) }
            guard peek() >= 0x80, let scalar = String(utf8: bytes[position...].prefix(4)).unicodeScalars.first,
                scalar.properties.isAlphabetic
            else { return String(utf8: bytes[start..<position]) }
            advance(by: scalar.utf8.count)
        }
    }
}
