extension UInt8 {
    package var isDigit: Bool {
        (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(self)
    }

    var isLetter: Bool {
        (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(self | 0x20)
    }

    package var isAlphanumeric: Bool {
        isLetter || isDigit
    }

    var isSpace: Bool {
        self == 0x20 || (0x09...0x0D).contains(self)
    }

    var isQuote: Bool {
        self == "\"" || self == "'"
    }

    package var lowercased: UInt8 {
        isLetter ? self | 0x20 : self
    }

    static func == (byte: UInt8, character: ASCIICharacter) -> Bool {
        byte == character.byte
    }

    static func != (byte: UInt8, character: ASCIICharacter) -> Bool {
        byte != character.byte
    }

    static func ~= (character: ASCIICharacter, byte: UInt8) -> Bool {
        byte == character.byte
    }
}

/// Lets a byte be compared with a literal such as "<".
struct ASCIICharacter: ExpressibleByUnicodeScalarLiteral {
    let byte: UInt8

    init(unicodeScalarLiteral scalar: Unicode.Scalar) {
        byte = UInt8(ascii: scalar)
    }
}
