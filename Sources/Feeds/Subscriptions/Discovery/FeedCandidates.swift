/// Where a web page's feed may be.
struct FeedCandidates: Sendable {
    private static let namedLimit: Int = 5
    private static let usualPaths: [String] = [
        "feed", "rss", "feed.xml", "rss.xml", "atom.xml", "index.xml", "feed.json",
    ]

    /// The feeds that the page names, in its own order.
    let named: [WebAddress]
    /// The named feeds, and then the usual paths: beneath the page, and at the root of its site.
    let all: [WebAddress]

    init(page: HTTPResponse, askedAt address: WebAddress) {
        let links = PageLinks(data: page.body, contentType: page.headers["Content-Type"], address: page.address)
        // A page on the web has no business sending requests into the user's own network.
        let allowed = links.feeds.filter { page.address.origin.isLocal || !$0.origin.isLocal }
        named = allowed.prefix(Self.namedLimit).map { $0.inheritingLogin(from: address) }

        let guesses = [Self.folder(of: page.address), "/"].flatMap { folder in
            Self.usualPaths.compactMap { page.address.resolving(folder + $0)?.inheritingLogin(from: address) }
        }
        all = (named + guesses).distinct(by: \.self)
    }

    /// Both `/blog` and `/blog/index.html` stand for `/blog/`.
    private static func folder(of address: WebAddress) -> String {
        var segments = address.path.pieces(between: "/").filter { !$0.isEmpty }
        if !address.path.hasSuffix("/"), segments.last?.contains(".") == true { segments.removeLast() }
        return "/" + segments.map { $0 + "/" }.joined()
    }
}
