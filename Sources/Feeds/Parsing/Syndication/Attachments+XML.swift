// These read the enclosures of RSS and Atom, Media RSS, and what iTunes adds.
extension Attachments {
    private static let mediaKinds: Set<String> = ["image", "audio", "video"]

    init(of item: XMLElement, base: LinkBase) {
        self.init()
        collect(from: item, base: base)
        describeFirst(of: [.audio, .video], seconds: item.first(of: ["itunes:duration"]) { Self.seconds(in: $0.text) })
        describeFirst(of: [.picture], caption: item.first(of: ["media:description"]) { $0.prose?.line })
    }

    private mutating func collect(from parent: XMLElement, base: LinkBase) {
        // A group's pictures of stated widths may be one picture, which is named after the group's place.
        let groupName = parent.name == "media:group" ? String(enclosures.count) : nil
        for case .element(let child) in parent.nodes {
            switch child.name {
            case "enclosure", "enc:enclosure":
                add(child, base: base)
            case "link" where child.relation == "enclosure":
                add(child, base: base)
            case "link", "torrent:magneturi":
                if let magnet = LinkTarget(magnet: child["href"] ?? child.text) { add(Enclosure(link: magnet.text)) }
            case "media:thumbnail", "itunes:image":
                guard let address = child.fileLink.flatMap(base.entering(child).resolve) else { continue }
                addThumbnail(address, width: child.width)
            case "media:content":
                // Flash content is a site's player, and no file.
                if child["type"] != "application/x-shockwave-flash" {
                    add(child, base: base, name: child.width == nil ? nil : groupName)
                }
                collect(from: child, base: base.entering(child))
            case "media:group":
                collect(from: child, base: base.entering(child))
            default:
                break
            }
        }
    }

    private mutating func add(_ element: XMLElement, base: LinkBase, name: String? = nil) {
        guard let target = element.fileLink.flatMap(base.entering(element).target) else { return }
        var file = Enclosure(
            link: target.text, type: Self.type(of: element),
            byteCount: (element["length"] ?? element["filesize"] ?? element["enc:length"]).flatMap { Int($0) },
            seconds: element["duration"].flatMap(Self.seconds),
            caption: element.first(of: ["media:description"]) { $0.prose?.line } ?? element["title"])
        // The title of a picture is mostly the name of its file.
        if file.kind != .picture { file.caption = element.first(of: ["media:title"], \.headline) ?? file.caption }
        add(file, width: element.width, name: name)
    }

    /// A type outranks a medium, because Mastodon calls a looping video an image.
    private static func type(of element: XMLElement) -> String? {
        let type = element["type"] ?? element["enc:type"]
        if let type, mediaKinds.contains(type.lowercased().cut(at: "/").before) { return type }
        if let medium = element["medium"]?.lowercased(), mediaKinds.contains(medium) { return medium }
        // Content of no stated kind is a picture if it has a size and no duration.
        let isStill = element.name == "media:content" && element["width"] != nil && element["duration"] == nil
        return type ?? element["medium"] ?? (isStill ? "image" : nil)
    }

    /// Reads a number of seconds, or a time such as `1:02:03`.
    private static func seconds(in text: String) -> Int? {
        let parts = text.trimmed.cut(at: ".").before.pieces(between: ":")
        let numbers = parts.compactMap { UInt32($0) }
        guard numbers.count == parts.count, numbers.count <= 3 else { return nil }
        let seconds = numbers.reduce(0) { $0 * 60 + Int($1) }
        return seconds > 0 ? seconds : nil
    }
}

extension XMLElement {
    fileprivate var fileLink: String? { self["url"] ?? self["href"] ?? self["rdf:resource"] }
    fileprivate var width: Int? { self["width"].flatMap { Int($0) } }
}
