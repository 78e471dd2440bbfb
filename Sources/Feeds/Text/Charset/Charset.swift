import Glibc

/// A character set, under the name that iconv knows it by.
struct Charset: Equatable {
    static let utf8: Charset = Charset(name: "UTF-8")
    static let windows1252: Charset = Charset(name: "CP1252")

    /// Publishers name a standard and use Microsoft's larger version of it, which is what browsers read.
    private static let labels: [String: [String]] = [
        "UTF-8": ["utf8"],
        "CP1252": ["ascii", "usascii", "iso88591", "latin1", "l1", "windows1252", "cp1252", "ansi"],
        "CP1250": ["win1250", "windows1250", "xcp1250"],
        "CP1251": ["win1251", "windows1251", "xcp1251"],
        "CP1254": ["iso88599", "latin5"],
        "CP874": ["tis620", "iso885911", "windows874"],
        "CP932": ["shiftjis", "sjis", "xsjis", "windows31j", "mskanji"],
        "CP949": ["euckr", "ksc56011987", "ksc5601", "windows949"],
        "EUC-JP-MS": ["eucjp", "xeucjp"],
        "GB18030": ["gb2312", "gbk", "xgbk", "euccn"],
        "ISO-8859-8": ["iso88598i"],
        "MACINTOSH": ["macroman", "xmacroman"],
        "MAC-CYRILLIC": ["xmaccyrillic"],
    ]

    let name: String

    /// Whether it writes other scripts in ASCII's own bytes.
    var isSevenBit: Bool { name.hasPrefix("ISO-2022") }

    struct Conversion {
        var utf8: [UInt8] = []
        /// How many bytes meant nothing in the character set. Each became U+FFFD.
        var faults: Int = 0
    }

    /// Converts the bytes to UTF-8, or returns nil if the system does not know this character set.
    func convert(_ bytes: [UInt8]) -> Conversion? {
        guard let converter = iconv_open("UTF-8", name), Int(bitPattern: converter) != -1 else { return nil }
        defer { iconv_close(converter) }

        let unit = name.hasPrefix("UTF-32") ? 4 : name.hasPrefix("UTF-16") ? 2 : 1
        var conversion = Conversion()
        var input = bytes
        withUnsafeTemporaryAllocation(of: CChar.self, capacity: 1 << 16) { buffer in
            input.withUnsafeMutableBytes { input in
                var source = input.baseAddress?.assumingMemoryBound(to: CChar.self)
                var unread = input.count
                while unread >= unit {
                    var target = buffer.baseAddress
                    var room = buffer.count
                    let failure = iconv(converter, &source, &unread, &target, &room) == -1 ? errno : 0
                    // Some converters hold a letter back in case an accent follows.
                    if failure == 0 { iconv(converter, nil, nil, &target, &room) }
                    conversion.utf8 += UnsafeRawBufferPointer(buffer).dropLast(room)
                    if failure == E2BIG { continue }
                    guard failure == EILSEQ, unread >= unit else { break }
                    conversion.utf8.append(scalar: "\u{FFFD}")
                    conversion.faults += 1
                    source = source?.advanced(by: unit)
                    unread -= unit
                }
            }
        }
        return conversion
    }
}

extension Charset {
    /// Fails for UTF-16 and its kin: their bytes give them away, so a label alone is a mistake.
    init?(label: String) {
        let label = String(utf8: label.utf8.drop { !$0.isAlphanumeric }.prefix(while: \.isUnreserved))
        let key = String(utf8: label.utf8.filter(\.isAlphanumeric)).lowercased()
        if let known = Self.labels.first(where: { $0.value.contains(key) }) {
            name = known.key
        } else if key.isEmpty || ["utf", "ucs", "unicode"].contains(where: key.hasPrefix) {
            return nil
        } else {
            name = label.uppercased()
        }
    }

    init?(contentType: String) {
        let parameters = contentType.lowercased().pieces(between: ";").map { $0.cut(at: "=") }
        guard let label = parameters.first(where: { $0.before.trimmed == "charset" })?.after else { return nil }
        self.init(label: label)
    }

    /// Recognises UTF-16 or UTF-32 by a byte order mark, or by the zeros in an opening ASCII character.
    init?(wide bytes: [UInt8]) {
        guard bytes.count >= 4 else {
            guard bytes == [0xFF, 0xFE] || bytes == [0xFE, 0xFF] else { return nil }
            name = "UTF-16"
            return
        }
        switch (bytes[0], bytes[1], bytes[2], bytes[3]) {
        case (0xFF, 0xFE, 0, 0), (1..., 0, 0, 0): name = "UTF-32LE"
        case (0, 0, 0xFE, 0xFF), (0, 0, 0, 1...): name = "UTF-32BE"
        case (0xFF, 0xFE, _, _), (1..., 0, _, _): name = "UTF-16LE"
        case (0xFE, 0xFF, _, _), (0, 1..., _, _): name = "UTF-16BE"
        default: return nil
        }
    }
}
