/// The files that an item comes with, and the picture that best stands for it.
struct Attachments {
    /// The sizes in which a file has been listed. Those of one picture share a name.
    private struct Sizes {
        let name: String?
        var links: Set<String> = []
        var widths: Set<Int> = []
        var greatestWidth: Int = 0

        mutating func add(_ link: String, width: Int?) {
            links.insert(link)
            guard let width else { return }
            widths.insert(width)
            greatestWidth = max(greatestWidth, width)
        }
    }

    private static let mostFiles: Int = 100
    private static let longestType: Int = 100
    private static let longestCaption: Int = 2_000

    private(set) var picture: WebAddress?
    private(set) var enclosures: [Enclosure] = []
    private var pictureWidth: Int = -1
    /// One for each enclosure, in the same order.
    private var sizes: [Sizes] = []

    /// The first file on the web that is no picture.
    var firstFile: WebAddress? {
        enclosures.lazy.filter { $0.kind != .picture }.compactMap(\.address).first
    }

    /// Adds a file once, with all that is said of it. A picture is kept at its widest, and `name` tells which it is if
    /// its address does not.
    mutating func add(_ file: Enclosure, width: Int? = nil, name: String? = nil) {
        var file = file
        file.type = file.type?.cut(at: ";").before.lowercased().plainLine?.shortened(to: Self.longestType)
        file.caption = file.caption?.plainLine?.shortened(to: Self.longestCaption)
        file.byteCount = file.byteCount.flatMap { $0 > 1 ? $0 : nil }
        file.seconds = file.seconds.flatMap { $0 > 0 ? $0 : nil }

        var pictureName: String?
        if file.kind == .picture, let address = file.address {
            addThumbnail(address, width: width)
            guard width != 1, !address.path.hasPrefix("/avatar/") else { return }
            pictureName = name ?? address.pictureIdentity
        }
        if let index = index(of: file, named: pictureName, width: width) {
            let (known, isWider) = (enclosures[index], width ?? 0 > sizes[index].greatestWidth)
            enclosures[index] = isWider ? file.completed(by: known) : known.completed(by: file)
            sizes[index].add(file.link, width: width)
        } else if enclosures.count < Self.mostFiles {
            enclosures.append(file)
            sizes.append(Sizes(name: pictureName))
            sizes[sizes.count - 1].add(file.link, width: width)
        }
    }

    /// Where the file is listed already. Another link is the same picture only at another width and with no other caption.
    private func index(of file: Enclosure, named name: String?, width: Int?) -> Int? {
        if let index = sizes.firstIndex(where: { $0.links.contains(file.link) }) { return index }
        guard let name, let width else { return nil }
        return sizes.indices.first { index in
            let known = sizes[index]
            guard known.name == name, !known.widths.isEmpty, !known.widths.contains(width) else { return false }
            return file.caption == nil || enclosures[index].caption == nil || file.caption == enclosures[index].caption
        }
    }

    /// Offers a picture to stand for the item. The widest is chosen.
    mutating func addThumbnail(_ address: WebAddress, width: Int?) {
        guard width != 1, (width ?? 0) > pictureWidth else { return }
        picture = address
        pictureWidth = width ?? 0
    }

    /// Adds what an item says apart from its files to the first of a kind, where that does not say so itself.
    mutating func describeFirst(of kinds: Set<Enclosure.Kind>, seconds: Int? = nil, caption: String? = nil) {
        guard let index = enclosures.firstIndex(where: { kinds.contains($0.kind) }) else { return }
        let facts = Enclosure(link: "", seconds: seconds, caption: caption?.shortened(to: Self.longestCaption))
        enclosures[index] = enclosures[index].completed(by: facts)
    }
}

extension Enclosure {
    fileprivate func completed(by other: Enclosure) -> Enclosure {
        Enclosure(
            link: link, type: type ?? other.type, byteCount: byteCount ?? (link == other.link ? other.byteCount : nil),
            seconds: seconds ?? other.seconds, caption: caption ?? other.caption)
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
            guard !isTiny, !isEmoji else { continue }
            let sources = [tag["data-src"], tag["src"]].compactMap { $0.flatMap { resolve($0.decodingEntities) } }
            if let source = sources.first { return source }
        }
        return nil
    }
}
