import Glibc

extension UnsafeRawBufferPointer {
    /// Many times faster than `firstIndex(of:)`.
    func offset(of byte: UInt8) -> Int? {
        guard let baseAddress, let found = memchr(baseAddress, Int32(byte), count) else { return nil }
        return UnsafeRawPointer(found) - baseAddress
    }
}

extension String {
    @inline(__always)
    init(utf8 bytes: some Collection<UInt8>) {
        self.init(decoding: bytes, as: UTF8.self)
    }

    func contains(ascii character: ASCIICharacter) -> Bool {
        var text = self
        return text.withUTF8 { UnsafeRawBufferPointer($0).offset(of: character.byte) != nil }
    }
}

extension [UInt8] {
    @inline(__always)
    mutating func append(scalar: Unicode.Scalar) {
        if scalar.isASCII {
            append(UInt8(scalar.value))
        } else {
            UTF8.encode(scalar) { append($0) }
        }
    }

    /// Appends a byte of text so that HTML and XML read it as text, in an element or in a quoted attribute.
    mutating func append(escaping byte: UInt8) {
        switch byte {
        case "&": self += "&amp;".utf8
        case "<": self += "&lt;".utf8
        case ">": self += "&gt;".utf8
        case "\"": self += "&quot;".utf8
        case "'": self += "&#39;".utf8
        default: append(byte)
        }
    }
}
