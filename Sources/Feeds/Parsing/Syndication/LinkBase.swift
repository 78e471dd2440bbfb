/// What relative links resolve against, at some place in a feed.
struct LinkBase {
    /// A feed's base is copied into every link, so a huge one would multiply the feed's size.
    private static let longestShared: Int = 2048

    var address: WebAddress?
    /// Whether the address came from `xml:base`, and so outranks an item's link.
    var isStated: Bool = false

    func entering(_ element: XMLElement) -> LinkBase {
        guard let stated = element["xml:base"].flatMap(resolve), Self.isShareable(stated) else { return self }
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

    func forBody(ofItemAt link: WebAddress?) -> LinkBase {
        isStated ? self : LinkBase(address: link ?? address)
    }

    private static func isShareable(_ address: WebAddress) -> Bool {
        address.text.utf8.count <= longestShared
    }
}

extension LinkBase {
    /// A file has no address, so the links that the feed gives to itself and its site stand in.
    init(feedAt address: WebAddress?, ownLinks: [String?]) {
        self.init(
            address: address ?? ownLinks.compactMap { $0.flatMap { WebAddress($0) } }.first(where: Self.isShareable))
    }
}
