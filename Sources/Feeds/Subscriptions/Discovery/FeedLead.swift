/// The next step from what someone typed to its feed, on a site whose habits are known.
indirect enum FeedLead: Sendable {
    /// The feeds that may be meant, the likeliest first.
    case feeds([FeedChoice])
    /// A feed that redirects to an address which will outlast this one.
    case alias(WebAddress)
    /// A feed, or a page to be searched as any other is.
    case page(WebAddress)
    /// An address whose answer gives the next step. It is read on a worker.
    case lookup(WebAddress, read: @Sendable (HTTPResponse) -> FeedLead)
    case either(FeedLead, otherwise: FeedLead)
    /// There is no feed, for this reason.
    case deadEnd(String)

    static func feed(_ address: WebAddress) -> FeedLead {
        .feeds([FeedChoice(address: address)])
    }

    /// Fails for an address that needs no more than the usual search.
    init?(_ typed: String) {
        let text = TypedAddress.unwrapped(typed)
        let lead =
            if text.hasPrefix("@") {
                Self.lead(fromHandle: String(text.dropFirst()))
            } else {
                TypedAddress(text).flatMap { $0.address.origin.isLocal ? nil : Self.lead(from: $0.address) }
            }
        guard let lead else { return nil }
        self = lead
    }

    /// A handle on Mastodon has a server, and one on Bluesky is a domain. Only YouTube's stand alone.
    private static func lead(fromHandle handle: String) -> FeedLead? {
        if case (let name, let server?) = handle.cut(at: "@") { return Mastodon.lead(to: name, on: server) }
        guard !handle.isEmpty, handle.allSatisfy({ $0.isLetter || $0.isNumber || "._-".contains($0) }) else {
            return nil
        }
        return handle.contains(".") ? Bluesky.lead(to: handle) : YouTube.lead(toHandle: handle)
    }

    private static func lead(from address: WebAddress) -> FeedLead? {
        switch address.host.droppingWWW {
        case _ where YouTube.owns(address): YouTube.lead(from: address)
        case _ where address.isOn("bsky.app") || address.isOn("bsky.social"): Bluesky.lead(from: address)
        case "github.com": GitHub.lead(from: address)
        case _ where address.isOn("medium.com"): Medium.lead(from: address)
        case "podcasts.apple.com", "itunes.apple.com": ApplePodcasts.lead(from: address)
        case _ where address.isOn("reddit.com"): address.path.hasSuffix(".rss") ? nil : .deadEnd(Refusal.reddit.reason)
        default: Mastodon.lead(from: address)
        }
    }
}

extension WebAddress {
    /// The parts of the path between its slashes, decoded.
    var segments: [String] {
        path.pieces(between: "/").filter { !$0.isEmpty }.map(\.percentDecoded)
    }
}
