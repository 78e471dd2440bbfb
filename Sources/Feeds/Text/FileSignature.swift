import FoundationEssentials

/// A well-known binary format that turns up where text was wanted.
package enum FileSignature {
    case gzip
    case zip
    case pdf
    case picture
    case mp3
    case sqlite

    private static let openings: KeyValuePairs<[UInt8], FileSignature> = [
        [0x1F, 0x8B]: .gzip, [0x50, 0x4B, 3, 4]: .zip, Array("%PDF-".utf8): .pdf,
        [0x89, 0x50, 0x4E, 0x47]: .picture, [0xFF, 0xD8, 0xFF]: .picture, Array("GIF8".utf8): .picture,
        Array("ID3".utf8): .mp3, Array("SQLite format".utf8): .sqlite,
    ]

    package init?(of data: Data) {
        guard let known = Self.openings.first(where: { data.starts(with: $0.key) }) else { return nil }
        self = known.value
    }
}
