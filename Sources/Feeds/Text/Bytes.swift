import Glibc

extension UnsafeRawBufferPointer {
    /// The offset of the first such byte. This is many times faster than `firstIndex(of:)`.
    func offset(of byte: UInt8) -> Int? {
        guard let baseAddress, let found = memchr(baseAddress, Int32(byte), count) else { return nil }
        return UnsafeRawPointer(found) - baseAddress
    }

    /// Looks first for the run's last byte that is not a space, because a search's words begin and may end with one.
    fileprivate func contains(run: UnsafeRawBufferPointer) -> Bool {
        guard let wanted = run.baseAddress, !run.isEmpty else { return true }
        guard let text = baseAddress else { return false }
        let anchor = run.lastIndex { $0 != UInt8(ascii: " ") } ?? 0
        let (byte, length) = (Int32(run[anchor]), run.count)
        let startCount = count - length + 1
        var start = 0
        while start < startCount, let found = memchr(text + start + anchor, byte, startCount - start) {
            start = UnsafeRawPointer(found) - text - anchor
            if memcmp(text + start, wanted, length) == 0 { return true }
            start += 1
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
