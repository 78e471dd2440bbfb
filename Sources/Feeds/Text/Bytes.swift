extension String {
    init(utf8 bytes: some Collection<UInt8>) {
        self.init(decoding: bytes, as: UTF8.self)
    }
}

extension [UInt8] {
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
