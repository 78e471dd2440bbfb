import Feeds
import Library
import Providers

/// A line of the Sources tab: a publisher or a subscription, with how its feed is doing, or a folder of them.
package struct SourceRow: Identifiable, Hashable, Sendable {
    package var source: Source
    package var stored: StoredFeed?
    /// The articles that opening the row lists.
    package var section: NewsSection
    /// Where the row stands in the tree of subscriptions, if it is shown in that.
    package var node: FeedTree.Node?
    /// Whether the feed is in an earlier folder too.
    var isRepeat: Bool = false

    package var id: String { isRepeat ? "\(source.id) in \(node?.path ?? [])" : source.id }
    package var isFollowed: Bool { stored?.isFollowed == true }
    package var isFolder: Bool {
        if case .folder = section { true } else { false }
    }

    package var folderNames: [String] {
        isFollowed ? stored?.folders.map(FolderPath.written) ?? [] : []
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
        var source = listed ?? own
        source.name = feed.givenTitle ?? source.name
        self.init(source, stored: feed)
    }

    private init(folder node: FeedTree.Node, feeds: [StoredFeed]) {
        let name = FolderPath.written(node.path)
        source = Source(id: "folder \(name)", name: name, summary: feeds.map(\.title).joined(separator: ", "))
        section = .folder(node.path)
        self.node = node
    }

    /// The rows of the followed feeds and their folders, as the sidebar has them.
    static func rows(of tree: FeedTree, feeds: [StoredFeed], catalogue: Catalogue) -> [SourceRow] {
        let listed = Dictionary(catalogue.sources.map { ($0.feed, $0) }) { first, _ in first }
        let followed = feeds.filter(\.isFollowed).map { SourceRow($0, listed: listed[$0.address]) }
        let rowsByAddress = Dictionary(followed.map { ($0.stored?.address.text, $0) }) { first, _ in first }
        let filed = Dictionary(grouping: tree.nodes, by: \.path)
        var seen: Set<String> = []
        return tree.nodes.compactMap { node in
            guard let feed = node.feed else {
                let inside = filed[node.path, default: []].compactMap { rowsByAddress[$0.feed?.address]?.stored }
                return SourceRow(folder: node, feeds: inside)
            }
            var row = rowsByAddress[feed.address]
            row?.node = node
            row?.section = .feed(key: feed.key, in: node.path)
            row?.isRepeat = !seen.insert(feed.key).inserted
            return row
        }
    }
}

extension ListedFeed {
    init(_ source: Source, at address: WebAddress) {
        self.init(address: address, title: source.name, site: source.link, folders: [])
    }
}
