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
    /// Also reads `feed://host/path` and `feed:https://host/path`, which browsers once handed to readers.
    init?(subscription text: String) {
        guard case (let scheme, let rest?) = text.trimmed.cut(at: ":"), scheme.lowercased() == "feed" else {
            self.init(text)
            return
        }
        self.init(rest.hasPrefix("//") ? "http:" + rest : rest)
    }
}
