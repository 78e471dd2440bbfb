/// A video, a recording or another page that is set into the text. A terminal can only link to it.
struct Embed {
    private static let largestPixel: Int = 3
    private static let kinds: [String: String] = [
        "video": "Video", "audio": "Audio", "iframe": "Embedded", "embed": "Embedded", "object": "Embedded",
    ]

    let address: WebAddress
    /// What it is, as in "Video: Launch day".
    let label: String

    /// Fails if the element names nothing on the web.
    init?(_ index: Int, in tree: HTMLTree, base: WebAddress?) {
        let element = tree[index]
        // The address is on the element, or on a source or a link for older browsers inside it.
        let references = tree.nodes[tree.subtree(index)].lazy.filter { $0.name != "img" && $0.name != "track" }
            .flatMap { node in ["data-src", "data-lazy-src", "src", "data", "href"].compactMap { node[$0] } }
        guard let kind = Self.kinds[element.name],
            let address = references.compactMap({ WebAddress(reference: $0.readable, base: base) }).first
        else { return nil }

        let isFile = element.name == "video" || element.name == "audio"
        let title = (element["title"] ?? element["aria-label"])?.plainLine
        self.address = address
        label = "\(kind): \(title ?? (isFile ? address.fileName.plainLine : nil) ?? address.host)"
    }

    /// Whether the element embeds something for the reader, which a hidden or tiny frame does not.
    static func isMade(by element: HTMLNode) -> Bool {
        guard kinds[element.name] != nil, !element.isHidden else { return false }
        return ![element.number("width"), element.number("height")].contains { $0 ?? .max <= largestPixel }
    }
}
