/// A start tag as it was written.
struct XMLTag {
    struct Attribute {
        var name: String
        /// The value, with its references not yet decoded.
        var value: ArraySlice<UInt8>
    }

    let name: String
    /// The name in lower case, since publishers open and close an element in different cases.
    let key: String
    var attributes: [Attribute] = []
    var isEmpty: Bool = false

    var localName: String { key.cut(at: ":").after ?? key }

    init(name: String) {
        self.name = name
        key = name.lowercased()
    }

    subscript(attribute: String) -> String? {
        attributes.first { $0.name.lowercased() == attribute }.map { String(utf8: $0.value) }
    }
}

extension ByteReader {
    /// Reads a name, and spells it so that XML accepts it. Every name that means something to a reader is ASCII.
    mutating func readXMLName() -> String? {
        guard peek().isLetter || peek() == "_" || peek() >= 0x80 else { return nil }
        let name = read(while: \.isInXMLName)
        guard name.contains(where: { $0 == ":" || $0 >= 0x80 }) else { return String(utf8: name) }
        let colon = name.indices.dropLast().first { name[$0] == ":" && name[$0 + 1].isLetter }
        let spelling = name.indices.map { $0 == colon || name[$0].isUnreserved ? name[$0] : UInt8(ascii: "_") }
        return String(utf8: spelling)
    }
}

extension UInt8 {
    var isInXMLName: Bool {
        isAlphanumeric || self == ":" || self == "-" || self == "_" || self == "." || self >= 0x80
    }
}
