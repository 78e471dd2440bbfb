extension String {
    var percentDecoded: String {
        rewritingEscapes { [$0] }
    }

    /// Gives each escape one spelling: none where none is needed, and capitals elsewhere.
    var normalizingEscapes: String {
        rewritingEscapes { $0.isUnreserved ? [$0] : $0.percentEscape }
    }

    package func percentEncoded(keeping isKept: (UInt8) -> Bool = \.isUnreserved) -> String {
        String(decoding: utf8.flatMap { isKept($0) ? [$0] : $0.percentEscape }, as: UTF8.self)
    }

    private func rewritingEscapes(_ rewrite: (UInt8) -> [UInt8]) -> String {
        var result: [UInt8] = []
        var rest = Array(utf8)[...]
        while let byte = rest.popFirst() {
            let digits = rest.prefix(2)
            if byte == UInt8(ascii: "%"), digits.count == 2, digits.allSatisfy(\.isAlphanumeric),
                let escaped = UInt8(String(decoding: digits, as: UTF8.self), radix: 16)
            {
                result += rewrite(escaped)
                rest.removeFirst(2)
            } else {
                result.append(byte)
            }
        }
        return String(decoding: result, as: UTF8.self)
    }
}

extension UInt8 {
    /// Whether the byte means the same in every part of an address.
    package var isUnreserved: Bool {
        isAlphanumeric || "-._~".utf8.contains(self)
    }

    fileprivate var percentEscape: [UInt8] {
        Array(((self < 16 ? "%0" : "%") + String(self, radix: 16, uppercase: true)).utf8)
    }
}
