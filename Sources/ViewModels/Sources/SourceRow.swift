import Feeds
import Library
import Providers

/// A line of the Sources tab: a publisher or a subscription, with how its feed is doing, or a folder of them.
package struct SourceRow: Identifiable, Hashable, Sendable {
    package var source: Source
    package var stored: StoredFeed?
    /// What opening it lists.
    package var section: NewsSection

    package var id: String { source.id }
    package var isFollowed: Bool { stored?.isFollowed == true }
    package var isFolder: Bool {
        if case .folder = section { true } else { false }
    }

    package var folderNames: [String] {
        isFollowed ? stored?.folders.map { $0.joined(separator: "/") } ?? [] : []
    }

    init(_ source: Source, stored: StoredFeed? = nil, isKeyed: Bool = false) {
        self.source = source
        self.stored = stored
        section = .source(source, isKeyed: isKeyed)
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
}
