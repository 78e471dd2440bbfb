/// What relative links resolve against, at some place in a feed.
struct LinkBase {
    let address: WebAddress?
    /// Whether the address came from `xml:base`, and so outranks an item's link.
    let isStated: Bool

    private init(address: WebAddress?, isStated: Bool = false) {
        self.address = address?.asBase
        self.isStated = isStated
    }

    /// A file has no address, so the links that the feed gives to itself and its site stand in.
    init(feedAt address: WebAddress?, ownLinks: [String?]) {
        self.init(address: address ?? ownLinks.compactMap { $0.flatMap { WebAddress($0)?.asBase } }.first)
    }

    func entering(_ element: XMLElement) -> LinkBase {
        guard let stated = element["xml:base"].flatMap(resolve)?.asBase else { return self }
        return LinkBase(address: stated, isStated: true)
    }

    /// An absolute link keeps its spelling. Line breaks inside a link are dropped, as a browser drops them.
    func resolve(_ link: String) -> WebAddress? {
        if let absolute = WebAddress(link) { return absolute }
        let link = link.pieces(between: "\n").map(\.trimmed).joined()
        guard !link.isEmpty else { return nil }
        return WebAddress(link) ?? address?.resolving(link)
            ?? (link.hasPrefix("//") ? WebAddress("https:" + link) : nil)
    }

    func target(of link: String) -> LinkTarget? {
        LinkTarget(magnet: link) ?? resolve(link).map(LinkTarget.web)
    }

    func forBody(ofItemAt link: WebAddress?) -> LinkBase {
        isStated ? self : LinkBase(address: link ?? address)
    }
}

extension WebAddress {
    private static let longestBase: Int = 512

    /// The address as a base for relative links. A base is copied into each of them, so a long one would multiply a
    /// document's size: its folder stands in for it, or else its site.
    var asBase: WebAddress? {
        guard text.utf8.count > Self.longestBase else { return self }
        return [".", "/"].compactMap(resolving).first { $0.text.utf8.count <= Self.longestBase }
    }
}
