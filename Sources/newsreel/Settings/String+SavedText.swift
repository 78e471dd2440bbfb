extension String {
    /// Decodes a text file however an editor saved it: as UTF-8 or UTF-16, with or without a mark, or as Latin-1.
    init(savedAs bytes: [UInt8]) {
        // Without a mark, UTF-16 shows in the zero half of the first character, which here is always ASCII.
        let start = Array(bytes.prefix(2))
        let isLittleEndian = start == [0xFF, 0xFE] || (start.count == 2 && start[1] == 0)
        let isBigEndian = start == [0xFE, 0xFF] || (start.count == 2 && start[0] == 0)

        if isLittleEndian || isBigEndian {
            let units = stride(from: 0, to: bytes.count - 1, by: 2).map { index in
                let unit = UInt16(bytes[index]) << 8 | UInt16(bytes[index + 1])
                return isLittleEndian ? unit.byteSwapped : unit
            }
            self.init(decoding: units.drop { $0 == 0xFEFF }, as: UTF16.self)
        } else {
            let body = bytes.dropFirst(bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0)
            self = String(validating: body, as: UTF8.self) ?? String(UnicodeScalarView(body.map { Unicode.Scalar($0) }))
        }
    }
}
