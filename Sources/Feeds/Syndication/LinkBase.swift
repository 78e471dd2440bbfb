/// What relative links resolve against, at some place in a feed.
struct LinkBase {
    var address: WebAddress?
    /// Whether `xml:base` gave it, and so it outranks an item's link.
    var isStated: Bool = false

    func entering(_ element: XMLElement) -> LinkBase {
        element["xml:base"].flatMap(resolve).map { LinkBase(address: $0, isStated: true) } ?? self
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
}
