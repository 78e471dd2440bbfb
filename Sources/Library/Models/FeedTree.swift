import Feeds
import FoundationEssentials

/// The followed feeds in their folders. It holds only what a line says of each, so that thousands are read in a frame.
package struct FeedTree: Equatable, Sendable {
    package struct Feed: Hashable, Sendable {
        /// The address that the feed was first known by, from which its id is made.
        package var key: String
        package var address: String
        package var title: String
        package var unread: Int
        package var isPaused: Bool
        package var failure: ServiceError?
        package var folders: [[String]]
    }

    /// A folder, or a feed in one of its folders.
    package struct Node: Hashable, Sendable {
        /// A folder's own path, or that of the folder that the feed is in.
        package var path: [String]
        package var feed: Feed?
        package var unread: Int
        /// Whether the feed is failing, or any feed inside the folder.
        package var isFailing: Bool

        package var title: String { feed?.title ?? path.last ?? "" }
        /// How many folders the node is inside.
        package var depth: Int { feed == nil ? path.count - 1 : path.count }
    }

    /// Each folder is followed by the folders inside it, and then by its feeds.
    package private(set) var nodes: [Node] = []

    package init() {}

    /// `shared` has the unread articles that several feeds list, which a folder counts once.
    init(_ feeds: [Feed], shared: [(feeds: [Feed], count: Int)]) {
        var folders: [[String]: Node] = [:]
        var filed: [[String]: [Node]] = [:]
        for feed in feeds {
            let isFailing = feed.failure != nil && !feed.isPaused
            for path in feed.enclosingFolders {
                var folder = folders[path] ?? Node(path: path, unread: 0, isFailing: false)
                folder.unread += feed.unread
                folder.isFailing = folder.isFailing || isFailing
                folders[path] = folder
            }
            for path in feed.folders.isEmpty ? [[]] : feed.folders {
                filed[path, default: []].append(Node(path: path, feed: feed, unread: feed.unread, isFailing: isFailing))
            }
        }
        for (feeds, count) in shared {
            var counted: Set<[String]> = []
            for path in feeds.flatMap(\.enclosingFolders) where !counted.insert(path).inserted {
                folders[path]?.unread -= count
            }
        }

        let sorted = folders.values.sorted { ($0.title.lowercased(), $0.title) < ($1.title.lowercased(), $1.title) }
        let subfolders = Dictionary(grouping: sorted) { Array($0.path.dropLast()) }
        func contents(of path: [String]) -> [Node] {
            subfolders[path, default: []].flatMap { [$0] + contents(of: $0.path) } + filed[path, default: []]
        }
        nodes = contents(of: [])
    }

    /// The folder that has taken in the feeds of one that an earlier tree had and this one lacks, as after a rename or
    /// a merge.
    package func successor(ofFolder path: [String], in earlier: FeedTree) -> [String]? {
        guard !nodes.contains(where: { $0.path == path }) else { return nil }
        let folders = Dictionary(nodes.compactMap(\.feed).map { ($0.key, $0.folders) }) { first, _ in first }
        for node in earlier.nodes where node.path.starts(with: path) {
            guard let feed = node.feed else { continue }
            let inner = node.path.dropFirst(path.count)
            let gained = folders[feed.key]?.first {
                !feed.folders.contains($0) && $0.count > inner.count && $0.suffix(inner.count) == inner
            }
            if let gained { return Array(gained.dropLast(inner.count)) }
        }
        return nil
    }
}

extension FeedTree.Feed {
    package var id: FeedID { FeedID(key: key) }

    fileprivate var enclosingFolders: Set<[String]> {
        Set(folders.flatMap { path in path.indices.map { Array(path[...$0]) } })
    }
}
