import FoundationEssentials

/// A kind of picture file. It is known by its first bytes, because names and media types are often wrong.
package enum PictureFormat: Hashable, Sendable {
    case jpeg
    case png
    case webP
    case gif

    package init?(_ data: Data) {
        if data.starts(with: [0xFF, 0xD8, 0xFF]) {
            self = .jpeg
        } else if data.starts(with: [0x89] + "PNG\r\n\u{1A}\n".utf8) {
            self = .png
        } else if data.starts(with: "RIFF".utf8), data.dropFirst(8).starts(with: "WEBP".utf8) {
            self = .webP
        } else if data.starts(with: "GIF87a".utf8) || data.starts(with: "GIF89a".utf8) {
            self = .gif
        } else {
            return nil
        }
    }

    /// The usual ending of a file's name, without the dot.
    package var fileExtension: String {
        switch self {
        case .jpeg: "jpg"
        case .png: "png"
        case .webP: "webp"
        case .gif: "gif"
        }
    }
}
