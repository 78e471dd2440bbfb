import Feeds
import Library
import Providers

/// A line of the Sources tab: a publisher or a subscription, with how its feed is doing, or a folder of them.
package struct SourceRow: Identifiable, Hashable, Sendable {
    package var source: Source
    package var stored: StoredFeed?
    /// The articles that opening the row lists.
    package var section: NewsSection

    package var id: String { source.id }
    package var isFollowed: Bool { stored?.isFollowed == true }
    package var isFolder: Bool {
        if case .folder = section { true } else { false }
    }

    package var folderNames: [String] {
        isFollowed ? stored?.folders.map { $0.joined(separator: "/") } ?? [] : []
    }

    init(_ source: Source, stored: StoredFeed? = nil, asksNewsAPI: Bool = false) {
        self.source = source
        self.stored = stored
        section = .source(source, asksNewsAPI: asksNewsAPI)
    }

    /// A subscription, described as the catalogue describes it if it is from there.
    init(_ feed: StoredFeed, listed: Source?) {
        let own = Source(
            id: feed.address.text, name: feed.title, summary: feed.summary, link: feed.site, feed: feed.address)
        self.init(listed ?? own, stored: feed)
    }

    init(folder path: [String], feeds: [StoredFeed]) {
        let name = path.joined(separator: "/")
        source = Source(id: "folder \(name)", name: name, summary: feeds.map(\.title).joined(separator: ", "))
        section = .folder(path)
    }

    /// The rows of the followed feeds, after those of their folders.
    static func subscriptions(among feeds: [StoredFeed], catalogue: Catalogue, listsFolders: Bool) -> [SourceRow] {
        let followed = feeds.filter(\.isFollowed)
        let filed = followed.flatMap { feed in feed.folders.map { (path: $0, feed: feed) } }
        let folders = Dictionary(grouping: filed, by: \.path)
            .filter { listsFolders && !$0.key.isEmpty }
            .map { SourceRow(folder: $0.key, feeds: $0.value.map(\.feed)) }
            .sorted { $0.source.name < $1.source.name }
        let listed = Dictionary(catalogue.sources.map { ($0.feed, $0) }) { first, _ in first }
        return folders + followed.map { SourceRow($0, listed: listed[$0.address]) }
    }
}

extension ListedFeed {
    init(_ source: Source, at address: WebAddress) {
        self.init(address: address, title: source.name, site: source.link, folders: [])
    }
}
