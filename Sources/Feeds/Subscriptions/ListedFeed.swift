/// A feed as a list of subscriptions names it.
public struct ListedFeed: Hashable, Sendable {
    public var address: WebAddress
    public var title: String?
    /// The publisher's home page.
    public var site: WebAddress?
    /// The feed's folders, each a path from the outermost folder inwards. A feed may be in several, or in none.
    public var folders: [[String]]

    public init(address: WebAddress, title: String? = nil, site: WebAddress? = nil, folders: [[String]] = []) {
        self.address = address
        self.title = title
        self.site = site
        self.folders = folders
    }
}

extension WebAddress {
    /// The schemes by which browsers handed a feed to a reader or a podcast player.
    private static let feedSchemes: Set<String> = ["feed", "itpc", "pcast", "podcast", "rss"]

    /// Also reads `feed://host/path`, `feed:https://host/path` and the like, and `host.example/path` with no scheme.
    package init?(subscription text: String) {
        let text = text.trimmed
        if case (let scheme, let rest?) = text.cut(at: ":"), Self.feedSchemes.contains(scheme.lowercased()) {
            self.init(rest.hasPrefix("//") ? "http:" + rest : rest)
        } else if let stated = WebAddress(text) {
            self = stated
        } else {
            // A file's name or a stray word has no dotted host with a path after it.
            guard let address = TypedAddress(text)?.address, address.host.contains("."), text.contains("/") else {
                return nil
            }
            self = address
        }
        guard !hasMisreadLogin else { return nil }
    }
}
