import Glibc

extension UnsafeRawBufferPointer {
    /// The offset of the first such byte. This is many times faster than `firstIndex(of:)`.
    func offset(of byte: UInt8) -> Int? {
        guard let baseAddress, let found = memchr(baseAddress, Int32(byte), count) else { return nil }
        return UnsafeRawPointer(found) - baseAddress
    }

    /// Looks first for the run's last byte, because a search's words all begin with a space.
    fileprivate func contains(run: UnsafeRawBufferPointer) -> Bool {
        guard let last = run.last else { return true }
        var end = run.count - 1
        while end < count, let distance = UnsafeRawBufferPointer(rebasing: self[end...]).offset(of: last) {
            end += distance + 1
            if self[end - run.count..<end].elementsEqual(run) { return true }
        }
        return false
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
    package func contains(bytesOf text: String) -> Bool {
        var text = text
        return text.withUTF8 { wanted in withUnsafeBytes { $0.contains(run: UnsafeRawBufferPointer(wanted)) } }
    }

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
