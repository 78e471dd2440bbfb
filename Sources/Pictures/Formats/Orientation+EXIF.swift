extension Orientation {
    private static let exifMarker: UInt8 = 0xE1
    private static let exifSignature: String = "Exif\0\0"
    private static let tag: Int = 0x0112

    /// What a JPEG's EXIF segment says. A picture whose segment is missing or broken is taken to be upright.
    init(jpeg bytes: [UInt8]) {
        self = Self.exif(in: bytes[...]).flatMap(Self.read(fromTIFF:)) ?? .upright
    }

    private static func exif(in bytes: ArraySlice<UInt8>) -> ArraySlice<UInt8>? {
        var index = 2
        while let length = ByteOrder.bigEndian.number(in: bytes, at: index + 2, length: 2), bytes[index] == 0xFF {
            let marker = bytes[index + 1]
            guard marker != JPEG.startOfScan, length >= 2 else { return nil }
            let contents = bytes[(index + 4)...].prefix(length - 2)
            if marker == exifMarker, contents.starts(with: exifSignature.utf8) {
                return contents.dropFirst(exifSignature.utf8.count)
            }
            index += 2 + length
        }
        return nil
    }

    /// Looks through the first directory: a count, then entries of a tag, a type, a count and a value.
    private static func read(fromTIFF tiff: ArraySlice<UInt8>) -> Orientation? {
        let order: ByteOrder = tiff.starts(with: "II".utf8) ? .littleEndian : .bigEndian
        func number(at offset: Int, length: Int = 2) -> Int? {
            order.number(in: tiff, at: tiff.startIndex + offset, length: length)
        }

        guard let directory = number(at: 4, length: 4), let count = number(at: directory) else { return nil }
        let entries = (0..<count).lazy.map { directory + 2 + $0 * 12 }
        guard let entry = entries.first(where: { number(at: $0) == tag }) else { return nil }
        return number(at: entry + 8).flatMap(Orientation.init(rawValue:))
    }
}
