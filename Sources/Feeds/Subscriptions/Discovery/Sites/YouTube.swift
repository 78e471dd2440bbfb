/// Channels and playlists on YouTube, whose feeds are all one address with a different parameter.
package enum YouTube {
    private static let hosts: Set<String> = ["youtube.com", "m.youtube.com", "music.youtube.com", "youtu.be"]
    /// Mixes, and the lists of what one has liked or will watch later, are made for each viewer and have no feed.
    private static let personalLists: [String] = ["RD", "LL", "WL"]

    static func owns(_ address: WebAddress) -> Bool {
        hosts.contains(address.host.droppingWWW)
    }

    package static func isVideo(_ address: WebAddress) -> Bool {
        guard owns(address), let first = address.segments.first else { return false }
        return address.host == "youtu.be" || ["watch", "shorts", "live"].contains(first)
    }

    static func lead(from address: WebAddress) -> FeedLead? {
        let segments = address.segments
        guard let first = segments.first, first != "feeds" else { return nil }
        if let list = address.query["list"]?.nonEmpty, !personalLists.contains(where: list.hasPrefix) {
            return .feed(feed(["playlist_id": list]))
        }
        let tab = segments.dropFirst(["channel", "c", "user"].contains(first) ? 2 : 1).first
        if let channel = channel(in: address) { return lead(toChannel: channel, tab: tab) }
        if first == "user", let name = segments.dropFirst().first { return .feed(feed(["user": name])) }
        if isVideo(address) { return .deadEnd("That is one video. Give the address of its channel, or its @handle.") }
        return lead(toPage: segments.joined(separator: "/"), tab: tab)
    }

    static func lead(toHandle handle: String) -> FeedLead {
        lead(toPage: "@" + handle, tab: nil)
    }

    /// Only a handle's page knows its channel. The parameter keeps Europe's page of consent from coming in its place.
    private static func lead(toPage path: String, tab: String?) -> FeedLead {
        let escaped = path.percentEncoded { $0.isUnreserved || "/@".utf8.contains($0) }
        let page = WebAddress(host: "www.youtube.com", path: "/", query: ["ucbcb": "1"]).appendingEncodedPath(escaped)
        return .lookup(page) { answer in
            let links = PageLinks(data: answer.body, contentType: answer.headers["Content-Type"], address: page)
            let named = links.feeds.lazy.compactMap { $0.query["channel_id"] }.first
            guard let channel = named ?? links.canonical.flatMap(channel) else {
                return .deadEnd("That page names no channel. Give an address such as youtube.com/channel/UC….")
            }
            return lead(toChannel: channel, tab: tab)
        }
    }

    /// Each tab of a channel is a playlist, whose id is the channel's with other letters in place of "UC".
    private static func lead(toChannel id: String, tab: String?) -> FeedLead {
        let whole = FeedChoice(address: feed(["channel_id": id]), title: "The whole channel")
        let part = { (letters: String, title: String) in
            FeedChoice(address: feed(["playlist_id": letters + String(id.dropFirst(2))]), title: title)
        }
        return switch tab {
        case "videos": .feeds([whole, part("UULF", "Its long videos")])
        case "shorts": .feeds([part("UUSH", "Its shorts"), whole])
        case "streams": .feeds([part("UULV", "Its live streams"), whole])
        default: .feeds([whole])
        }
    }

    private static func channel(in address: WebAddress) -> String? {
        address.segments.first == "channel" ? address.segments.dropFirst().first : nil
    }

    private static func feed(_ query: KeyValuePairs<String, String?>) -> WebAddress {
        WebAddress(host: "www.youtube.com", path: "/feeds/videos.xml", query: query)
    }
}
