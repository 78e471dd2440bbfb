import Feeds

/// A publisher, whichever of its feeds and hosts an article came by. Its number is part of the stored format.
struct Outlet: Hashable, Sendable {
    /// The labels that stand before a country's code in names such as `bbc.co.uk`.
    private static let registries: Set<Substring> = ["co", "com", "org", "net", "ac", "gov", "or", "ne", "go"]
    /// The sites whose links only lead on to other publishers.
    private static let relays: Set<Substring> = ["google", "feedburner", "feedblitz"]
    /// The words that a publisher's name has and its host may lack.
    private static let fillers: Set<Substring> = ["the", "news", "online", "com"]

    let number: Int64

    init(number: Int64) {
        self.number = number
    }

    /// The link's site names the outlet. The source does where there is no site, or only a redirection.
    init(link: WebAddress?, source: String) {
        if let site = link.flatMap({ Self.site(of: $0.host) }), !Self.relays.contains(site) {
            number = digest(of: String(site.trimmingPrefix("the")))
        } else {
            let words = source.lowercased().split { !$0.isLetter && !$0.isNumber }
            number = digest(of: words.filter { !Self.fillers.contains($0) }.joined().nonEmpty ?? source)
        }
    }

    private static func site(of host: String) -> Substring? {
        var labels = host.split(separator: ".")
        guard let ending = labels.popLast(), ending.allSatisfy(\.isLetter) || ending.hasPrefix("xn--") else {
            return nil
        }
        if ending.count == 2, labels.count > 1, labels.last.map(registries.contains) == true { labels.removeLast() }
        return labels.last
    }
}
