import FoundationEssentials

/// Shows in Apple's directory, which tells where each one's own feed is.
enum ApplePodcasts {
    private struct Listing: Decodable {
        struct Show: Decodable {
            let feedUrl: String?
        }

        let results: [Show]
    }

    static func lead(from address: WebAddress) -> FeedLead? {
        guard address.segments.contains("podcast"), let last = address.segments.last else { return nil }
        let id = last.hasPrefix("id") ? String(last.dropFirst(2)) : last
        guard UInt64(id) != nil else { return nil }
        return .lookup(WebAddress(host: "itunes.apple.com", path: "/lookup", query: ["id": id])) { lead(in: $0.body) }
    }

    private static func lead(in answer: Data) -> FeedLead {
        guard let listing = try? JSONDecoder().decode(Listing.self, from: answer) else {
            return .deadEnd("Apple's directory sent an answer that could not be read.")
        }
        guard let show = listing.results.first else { return .deadEnd("Apple's directory has no such podcast.") }
        guard let feed = show.feedUrl.flatMap({ WebAddress($0) }) else {
            return .deadEnd("Apple gives no feed for that podcast. It may be only in Apple's own app.")
        }
        return .feed(feed)
    }
}
