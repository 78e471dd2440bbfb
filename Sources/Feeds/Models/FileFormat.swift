/// A kind of file that feeds carry, by its media types and the endings of its name. The first of each is the usual one.
package struct FileFormat: Sendable {
    private static let all: [FileFormat] = [
        FileFormat(endings: ["mp3"], types: ["audio/mpeg", "audio/mp3", "audio/x-mp3", "audio/x-mpeg"]),
        FileFormat(endings: ["m4a", "m4b"], types: ["audio/mp4", "audio/m4a", "audio/x-m4a", "audio/x-m4b"]),
        FileFormat(endings: ["aac"], types: ["audio/aac"]),
        FileFormat(endings: ["ogg", "oga"], types: ["audio/ogg", "application/ogg"]),
        FileFormat(endings: ["opus"], types: ["audio/opus"]),
        FileFormat(endings: ["flac"], types: ["audio/flac", "audio/x-flac"]),
        FileFormat(endings: ["wav"], types: ["audio/wav", "audio/x-wav"]),
        FileFormat(endings: ["mp4", "m4v"], types: ["video/mp4", "video/x-m4v"]),
        FileFormat(endings: ["mov"], types: ["video/quicktime"]),
        FileFormat(endings: ["webm"], types: ["video/webm", "audio/webm"]),
        FileFormat(endings: ["mkv"], types: ["video/x-matroska"]),
        FileFormat(endings: ["ogv"], types: ["video/ogg"]),
        FileFormat(endings: ["jpg", "jpeg"], types: ["image/jpeg", "image/jpg"]),
        FileFormat(endings: ["png"], types: ["image/png"]),
        FileFormat(endings: ["gif"], types: ["image/gif"]),
        FileFormat(endings: ["webp"], types: ["image/webp"]),
        FileFormat(endings: ["avif"], types: ["image/avif"]),
        FileFormat(endings: ["pdf"], types: ["application/pdf"]),
        FileFormat(endings: ["epub"], types: ["application/epub+zip"]),
        FileFormat(endings: ["zip"], types: ["application/zip"]),
        FileFormat(endings: ["torrent"], types: ["application/x-bittorrent"]),
        FileFormat(endings: ["html", "htm"], types: ["text/html"]),
    ]

    private let endings: [String]
    private let types: [String]

    package var ending: String { endings[0] }
    package var type: String { types[0] }

    package static func named(ending: String) -> FileFormat? {
        all.first { $0.endings.contains(ending) }
    }

    /// The type may be written as a header has it, with parameters.
    package static func named(type: String?) -> FileFormat? {
        guard let type = type?.cut(at: ";").before.trimmed.lowercased() else { return nil }
        return all.first { $0.types.contains(type) }
    }
}
