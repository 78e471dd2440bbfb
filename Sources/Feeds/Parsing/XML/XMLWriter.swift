/// Writes well-formed XML from sloppy tokens, with no entity left but XML's own five.
struct XMLWriter {
    var output: [UInt8] = []

    private var entities: [String: [UInt8]] = [:]
    private var entityBudget: Int = ParsingLimit.mostEntityBytes

    /// Learns the entities whose text is given. One that names a file or an address is never looked at.
    mutating func declareEntities(in doctype: ArraySlice<UInt8>) {
        var reader = ByteReader(Array(doctype))
        while !reader.isAtEnd {
            reader.skip(past: "<!entity")
            reader.skip(while: \.isSpace)
            guard let name = reader.readXMLName() else { continue }
            reader.skip(while: \.isSpace)
            guard let quote = reader.next(), quote.isQuote else { continue }
            let text = reader.read { $0 != quote }
            entities[name] = entities[name] ?? Array(text)
        }
    }

    mutating func write(_ tag: XMLTag) throws(ParsingLimit) {
        guard tag.attributes.count <= ParsingLimit.mostAttributes else { throw .attributes }
        output.append(scalar: "<")
        output += tag.name.utf8
        for attribute in tag.attributes.distinct(by: \.name) {
            output += " \(attribute.name)=\"".utf8
            try write(text: attribute.value)
            output.append(scalar: "\"")
        }
        output.append(scalar: ">")
    }

    mutating func write(endOf name: String) {
        output += "</\(name)>".utf8
    }

    mutating func write(characterData: ArraySlice<UInt8>) {
        output += "<![CDATA[".utf8
        output += characterData
        output += "]]>".utf8
    }

    mutating func write(text: ArraySlice<UInt8>, level: Int = 0) throws(ParsingLimit) {
        guard text.contains(where: \.isMarkup) else {
            output += text
            return
        }
        var reader = ByteReader(Array(text))
        while !reader.isAtEnd {
            output += reader.readWellFormedText()
            if let scalar = reader.readCharacterReference() {
                write(scalar)
            } else if let replacement = readDeclaredEntity(from: &reader) {
                entityBudget -= replacement.count + 1
                guard entityBudget >= 0, level < ParsingLimit.mostEntityLevels else { throw .entities }
                try write(text: replacement[...], level: level + 1)
            } else if let byte = reader.next() {
                output.append(escaping: byte)
            }
        }
    }

    private func readDeclaredEntity(from reader: inout ByteReader) -> [UInt8]? {
        let start = reader.position
        if let name = reader.readReferenceName(), let replacement = entities[name] { return replacement }
        reader.position = start
        return nil
    }

    private mutating func write(_ scalar: Unicode.Scalar) {
        switch scalar {
        case "\t", "\n", "\r": output += "&#\(scalar.value);".utf8
        case "\u{B}", "\u{C}": output.append(scalar: " ")
        case "\0"..."\u{1F}", "\u{FFFE}", "\u{FFFF}": break
        case " "..."~": output.append(escaping: UInt8(ascii: scalar))
        default: output.append(scalar: scalar)
        }
    }
}

extension ByteReader {
    /// Reads what can be copied as it is: in escaped HTML, that is nearly everything.
    fileprivate mutating func readWellFormedText() -> ArraySlice<UInt8> {
        let start = position
        skip { !$0.isMarkup }
        while isAtCommonEntity {
            advance()
            skip { !$0.isMarkup }
        }
        return bytes[start..<position]
    }

    private var isAtCommonEntity: Bool {
        guard peek() == "&" else { return false }
        return switch (peek(1), peek(2), peek(3), peek(4), peek(5)) {
        case ("l", "t", ";", _, _), ("g", "t", ";", _, _), ("a", "m", "p", ";", _), ("q", "u", "o", "t", ";"): true
        default: false
        }
    }
}

extension UInt8 {
    fileprivate var isMarkup: Bool {
        self == "&" || self == "<" || self == ">" || self == "\""
    }
}
