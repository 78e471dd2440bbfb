/// Where a web page's feed may be.
struct FeedCandidates: Sendable {
    private static let namedLimit: Int = 5
    private static let choiceLimit: Int = 50
    private static let usualPaths: [String] = [
        "feed", "rss", "feed.xml", "rss.xml", "atom.xml", "index.xml", "feed.json",
    ]

    /// The feeds that the page names, in its own order.
    let named: [WebAddress]
    /// The named feeds, and then the usual paths: beneath the page, and at the root of its site.
    let all: [WebAddress]
    /// The page or feed that the page forwards to.
    let refresh: WebAddress?
    let reach: Reach
    private let choices: [FeedChoice]

    init(page: HTTPResponse, askedAt address: WebAddress) {
        let links = PageLinks(data: page.body, contentType: page.headers["Content-Type"], address: page.address)
        let isAllowed = { (target: WebAddress) in page.onwardReach == .anywhere || !target.origin.isLocal }
        reach = page.onwardReach
        named = links.feeds.filter(isAllowed).prefix(Self.namedLimit).map { $0.inheritingLogin(from: address) }
        choices = links.choices.filter { isAllowed($0.address) }.prefix(Self.choiceLimit).map { choice in
            FeedChoice(
                address: choice.address.inheritingLogin(from: address), title: choice.title, reach: page.onwardReach)
        }
        refresh = links.refresh.flatMap { isAllowed($0) ? $0.inheritingLogin(from: address) : nil }

        let guesses = [Self.folder(of: page.address), "/"].flatMap { folder in
            Self.usualPaths.compactMap { page.address.resolving(folder + $0)?.inheritingLogin(from: address) }
        }
        all = (named + guesses).distinct(by: \.self)
    }

    /// The choices from a feed that works onwards, since those before it have failed.
    func choices(from address: WebAddress) -> [FeedChoice] {
        Array(choices.drop { $0.address != address })
    }

    /// Both `/blog` and `/blog/index.html` stand for `/blog/`.
    private static func folder(of address: WebAddress) -> String {
        var segments = address.path.pieces(between: "/").filter { !$0.isEmpty }
        if !address.path.hasSuffix("/"), segments.last?.contains(".") == true { segments.removeLast() }
        return "/" + segments.map { $0 + "/" }.joined()
    }
}
