extension Document.Picture {
    /// A page that loads pictures lazily keeps the real address in one of these, and a stand-in in `src`.
    private static let lazySources: [String] = ["data-src", "data-lazy-src", "data-original", "data-lazy", "data-url"]
    private static let sourceSets: [String] = ["data-srcset", "data-lazy-srcset", "srcset"]
    private static let invisibleNames: Set<String> = ["1x1", "beacon", "blank", "pixel", "spacer", "transparent"]
    private static let largestPixel: Int = 3
    private static let largestIcon: Int = 32
    /// More pixels than a terminal can show are not worth fetching.
    private static let ampleWidth: Int = 800

    /// Fails for an image with no address on the web, and for one that is only a tracking pixel or a spacer.
    init?(_ image: HTMLNode, base: WebAddress?) {
        let lazy = Self.lazySources.compactMap { image[$0] }
        let sets = Self.sourceSets.compactMap { image[$0].flatMap(Self.choice(fromSourceSet:)) }
        let addresses = (lazy + [image["src"] ?? ""] + sets).lazy.compactMap { WebAddress(reference: $0, base: base) }
        guard let address = addresses.first(where: { !Self.isInvisible($0) }) else { return nil }
        self.init(address: address, alternativeText: image["alt"]?.readable.plainLine)
        // Programs fill in a picture's title with its alternative text, or with the name of its file.
        let title = image["title"]?.readable.plainLine
        if title != alternativeText, title != address.fileName.cut(at: ".").before { hoverText = title }

        let (width, height) = (image.number("width"), image.number("height"))
        if [width, height].contains(where: { $0 ?? .max <= Self.largestPixel }) {
            // The size of a stand-in says nothing of the picture that replaces it.
            if lazy.isEmpty { return nil }
        } else {
            (self.width, self.height) = (width, height)
        }
    }

    /// Markup that reads as this picture, whatever its base.
    package var html: String {
        let attributes = [
            ("src", address.text), ("alt", alternativeText), ("title", hoverText), ("width", width?.description),
            ("height", height?.description),
        ]
        let written = attributes.compactMap { name, value in value.map { " \(name)=\"\($0.escapingHTML)\"" } }
        return "<figure><img\(written.joined())><figcaption>\(caption.text.escapingHTML)</figcaption></figure>"
    }

    /// Whether an image is a sign in the text, such as an emoji, for which its alternative text can stand.
    static func isIcon(_ image: HTMLNode) -> Bool {
        if image.tokens(of: "class").contains(where: { $0.hasSuffix("emoji") || $0.hasSuffix("smiley") }) {
            return true
        }
        let size = [image.number("width"), image.number("height")].compactMap { $0 }.max() ?? .max
        return size > largestPixel && size <= largestIcon
    }

    private static func isInvisible(_ address: WebAddress) -> Bool {
        let file = address.path.lowercased().pieces(between: "/").last ?? ""
        return invisibleNames.contains(file.cut(at: ".").before)
    }

    /// The smallest candidate that is ample, or else the largest. An address may itself hold commas.
    private static func choice(fromSourceSet set: String) -> String? {
        var candidates: [(source: String, width: Int)] = []
        var words = Array(set.collapsingSpaces.pieces(between: " ").reversed())
        while let word = words.popLast() {
            if word.hasSuffix(",") {
                candidates.append((String(word.dropLast()), 0))
                continue
            }
            let (descriptor, next) = (words.popLast() ?? "").cut(at: ",")
            candidates.append((word, Int(descriptor.dropLast()) ?? 0))
            if let next = next?.nonEmpty { words.append(next) }
        }
        candidates.sort { $0.width < $1.width }
        return (candidates.first { $0.width >= ampleWidth } ?? candidates.last)?.source
    }
}
