/// Accounts on Bluesky. A handle can change, so the feed is followed by the account's lasting id, to which it redirects.
enum Bluesky {
    static func lead(from address: WebAddress) -> FeedLead? {
        let segments = address.segments
        if address.host.hasSuffix(".bsky.social") { return segments.isEmpty ? lead(to: address.host) : nil }
        guard segments.count >= 2, segments[0] == "profile", segments.count == 2 || segments[2] == "post" else {
            return nil
        }
        return lead(to: segments[1])
    }

    static func lead(to handle: String) -> FeedLead {
        let escaped = handle.percentEncoded { $0.isUnreserved || $0 == ":" }
        return .alias(WebAddress(host: "bsky.app", path: "/profile/").appendingEncodedPath(escaped + "/rss"))
    }
}
