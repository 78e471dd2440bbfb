import FoundationEssentials

extension String {
    /// Decodes text whose labels may be missing or wrong. The bytes count most, then the header, then the declaration.
    package init(decoding data: Data, contentType: String?, declaredCharset: String?) {
        let header = contentType.flatMap(Charset.init(contentType:))
        let declared = declaredCharset.flatMap(Charset.init(label:))
        let text = Self.decode([UInt8](data), labels: [header, declared].compactMap { $0 })
        self = text.unicodeScalars.first == "\u{FEFF}" ? String(Substring(text.unicodeScalars.dropFirst())) : text
    }

    private static func decode(_ bytes: [UInt8], labels: [Charset]) -> String {
        if let wide = Charset(wide: bytes)?.convert(bytes) { return String(utf8: wide.utf8) }

        // Text in another character set is all but never valid UTF-8, so that outweighs any label.
        let isEscaped = labels.contains(where: \.isSevenBit) && bytes.allSatisfy { $0 < 0x80 }
        if !isEscaped, let text = String(validating: bytes, as: UTF8.self) { return text }
        let damaged = DamagedUTF8(bytes)
        if bytes.starts(with: "\u{FEFF}".utf8) || damaged.soundCount > 2 * damaged.strayCount {
            return String(utf8: damaged.repaired)
        }

        // Servers claim Latin-1 or UTF-8 by default, whereas somebody chose any other label.
        let conversions = labels.filter { $0 != .utf8 && $0 != .windows1252 }.compactMap { $0.convert(bytes) }
        if let best = conversions.min(by: { $0.faults < $1.faults }) { return String(utf8: best.utf8) }
        let isMixed = damaged.soundCount >= damaged.strayCount || (labels.last == .utf8 && damaged.soundCount > 0)
        return isMixed ? String(utf8: damaged.repaired) : String(windows1252: bytes)
    }
}
