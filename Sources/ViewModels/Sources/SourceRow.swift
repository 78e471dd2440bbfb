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
    /// How many rows stand above it in its list.
    var position: Int?

    package var id: String { Self.id(of: source.id, repeatedIn: isRepeat ? node?.path : nil) }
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
    init(_ feed: StoredFeed, listed: Source?, at node: FeedTree.Node, isRepeat: Bool) {
        let own = Source(
            id: feed.address.text, name: feed.title, summary: feed.summary, link: feed.site, feed: feed.address)
        source = listed ?? own
        source.name = feed.givenTitle ?? source.name
        stored = feed
        section = .feed(key: node.feed?.key ?? feed.address.text, in: node.path)
        self.node = node
        self.isRepeat = isRepeat
    }

    /// `titles` are those of the feeds in the folder.
    init(folder node: FeedTree.Node, titles: [String]) {
        source = Source(
            id: Self.id(ofFolder: node.path), name: FolderPath.written(node.path),
            summary: titles.joined(separator: ", "))
        section = .folder(node.path)
        self.node = node
    }

    static func id(ofFolder path: [String]) -> String {
        "folder \(FolderPath.written(path))"
    }

    static func id(of sourceID: String, repeatedIn folder: [String]?) -> String {
        folder.map { "\(sourceID) in \($0)" } ?? sourceID
    }
}

extension ListedFeed {
    init(_ source: Source, at address: WebAddress) {
        self.init(address: address, title: source.name, site: source.link, folders: [])
    }
}
