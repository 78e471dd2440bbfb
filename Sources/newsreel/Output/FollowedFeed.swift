import Feeds
import FoundationEssentials
import Library
import Providers

/// A subscription as `sources --following` prints it. One from the catalogue has the catalogue's id.
struct FollowedFeed: Record {
    private let feed: StoredFeed
    private let listed: Source?

    static func records(of feeds: [StoredFeed], in catalogue: Catalogue) -> [FollowedFeed] {
        let sources = Dictionary(catalogue.sources.map { ($0.feed, $0) }) { first, _ in first }
        return feeds.map { FollowedFeed(feed: $0, listed: sources[$0.address]) }
    }

    var searchableText: String { ([name] + folders).joined(separator: " ") }

    var json: JSONObject {
        [
            "id": id, "name": name, "url": feed.address.text, "folders": JSONList(elements: folders),
            "unread": feed.unread, "paused": feed.options.isPaused,
            "failure": feed.failure.map { $0.message ?? $0.cause },
        ]
    }

    var columns: [String?] { [id, name, feed.address.text] }

    func card(now: Date) -> Card {
        let facts = [listed?.id, listed?.category?.rawValue] + folders + [feed.options.isPaused ? "paused" : nil]
        return Card(title: name, facts: facts, link: feed.address)
    }

    private var id: String { listed?.id ?? feed.address.text }
    private var name: String { feed.givenTitle ?? listed?.name ?? feed.title }
    private var folders: [String] { feed.folders.map(FolderPath.written) }
}
