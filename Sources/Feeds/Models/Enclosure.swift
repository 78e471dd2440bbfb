/// A file that comes with an article, such as a podcast's episode or a post's picture.
package struct Enclosure: Hashable, Sendable, Codable {
    package enum Kind: Sendable {
        case picture, audio, video, other
    }

    private static let vagueTypes: Set<String> = ["application/octet-stream", "application/ogg"]

    /// Where the file is. It is text, because a torrent's `magnet:` link is not on the web.
    package var link: String
    /// The media type, or just its first half.
    package var type: String?
    package var byteCount: Int?
    /// How long it plays.
    package var seconds: Int?
    /// What the publisher says that it shows or holds, as plain text.
    package var caption: String?

    package var address: WebAddress? {
        WebAddress(link)
    }

    package var target: LinkTarget? {
        address.map(LinkTarget.web) ?? LinkTarget(magnet: link)
    }

    /// The type decides. Without one that says anything, the ending of the name does.
    package var kind: Kind {
        let isVague = type.map(Self.vagueTypes.contains) ?? true
        let type = isVague ? address.flatMap { FileFormat.named(ending: $0.fileEnding) }?.type : type
        return switch type?.cut(at: "/").before {
        case "image": .picture
        case "audio": .audio
        case "video": .video
        default: .other
        }
    }

    /// What to call the file in a list of links.
    package var label: String {
        caption ?? address?.fileName.plainLine ?? (address == nil ? "Torrent" : "Attachment")
    }

    package init(link: String, type: String? = nil, byteCount: Int? = nil, seconds: Int? = nil, caption: String? = nil)
    {
        self.link = link
        self.type = type
        self.byteCount = byteCount
        self.seconds = seconds
        self.caption = caption
    }
}
