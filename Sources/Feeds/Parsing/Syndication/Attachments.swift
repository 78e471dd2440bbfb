/// The picture and the file that an item comes with.
struct Attachments {
    private static let pictureEndings: Set<String> = ["avif", "gif", "jpeg", "jpg", "png", "webp"]

    private(set) var picture: WebAddress?
    private(set) var enclosure: WebAddress?
    private var pictureWidth: Int = -1

    /// Keeps the widest picture and the first other file. `kind` is a media type, or just its first half.
    mutating func add(_ address: WebAddress, kind: String?, width: Int? = nil) {
        let ending = address.path.pieces(between: ".").last?.lowercased() ?? ""
        let isPicture = kind?.lowercased().hasPrefix("image") ?? Self.pictureEndings.contains(ending)
        guard isPicture else {
            enclosure = enclosure ?? address
            return
        }
        guard width != 1, (width ?? 0) > pictureWidth else { return }
        picture = address
        pictureWidth = width ?? 0
    }
}

extension Attachments {
    init(of item: XMLElement, base: LinkBase) {
        self.init()
        collect(from: item, base: base)
    }

    private mutating func collect(from parent: XMLElement, base: LinkBase) {
        for case .element(let child) in parent.nodes {
            var kind: String? { child["medium"] ?? child["type"] }
            switch child.name {
            case "enclosure", "enc:enclosure":
                add(child, kind: kind, base: base)
            case "link" where child.relation == "enclosure":
                add(child, kind: kind, base: base)
            case "media:thumbnail", "itunes:image":
                add(child, kind: "image", base: base)
            case "media:content":
                // Content of no stated kind is a picture if it has a size and no duration.
                let isStill = child["width"] != nil && child["duration"] == nil
                add(child, kind: kind ?? (isStill ? "image" : nil), base: base)
                collect(from: child, base: base.entering(child))
            case "media:group":
                collect(from: child, base: base.entering(child))
            default:
                break
            }
        }
    }

    private mutating func add(_ element: XMLElement, kind: String?, base: LinkBase) {
        guard let link = element["url"] ?? element["href"] ?? element["rdf:resource"],
            let address = base.entering(element).resolve(link)
        else { return }
        add(address, kind: kind, width: element["width"].flatMap { Int($0) })
    }
}

extension LinkBase {
    /// The first picture in some HTML, not counting tracking pixels, icons and emoji.
    func firstPicture(in html: String) -> WebAddress? {
        var scanner = XMLScanner(Array(html.utf8))
        while !scanner.reader.isAtEnd {
            scanner.reader.skip(to: "<img")
            guard case .start(let tag) = scanner.next() else { continue }
            let sides = [tag["width"], tag["height"]].compactMap { $0.flatMap { Int($0) } }
            let isTiny = sides.contains { $0 <= 32 }
            let isEmoji = tag["class"].map { $0.contains("emoji") || $0.contains("smiley") } ?? false
            let sources = [tag["data-src"], tag["src"]].compactMap { $0.flatMap { resolve($0.decodingEntities) } }
            if !isTiny, !isEmoji, let source = sources.first { return source }
        }
        return nil
    }
}
