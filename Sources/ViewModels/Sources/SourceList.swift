import Feeds
import Library
import Providers
import Search

/// The order of a list of sources. It holds little for each, so that thousands are listed within a frame, and only
/// those near the selection become rows.
struct SourceList {
    private struct Entry {
        enum Origin {
            /// An index into the tree's nodes.
            case tree(Int)
            indirect case catalogue(Source, asksNewsAPI: Bool)
            indirect case service(SourceRow)
        }

        /// The id of the row that this becomes.
        var id: String
        var origin: Origin
        var isFolder: Bool = false
        var isRepeat: Bool = false
    }

    /// A list no longer than this is read whole.
    private static let shortLength: Int = 200

    let tree: FeedTree
    /// The catalogue's sources, by the addresses of their feeds.
    private let listed: [String: Source]
    private var entries: [Entry] = []

    init(tree: FeedTree, catalogue: Catalogue) {
        self.tree = tree
        let pairs = catalogue.sources.compactMap { source in source.feed.map { ($0.text, source) } }
        listed = Dictionary(pairs) { first, _ in first }
    }

    // MARK: Listing

    /// Adds the followed feeds and their folders, as the sidebar has them.
    mutating func addFollowed(matching search: SearchText = .empty) {
        var seen: Set<String> = []
        entries.reserveCapacity(tree.nodes.count)
        for (index, node) in tree.nodes.enumerated() {
            guard let feed = node.feed else {
                guard search.isEmpty || search.matches(FolderPath.written(node.path)) else { continue }
                entries.append(Entry(id: SourceRow.id(ofFolder: node.path), origin: .tree(index), isFolder: true))
                continue
            }
            let isRepeat = feed.folders.count > 1 && !seen.insert(feed.key).inserted
            guard search.isEmpty || search.matches(Self.text(named: feed.title, filedAs: feed)) else { continue }
            let id = SourceRow.id(of: listed[feed.address]?.id ?? feed.address, repeatedIn: isRepeat ? node.path : nil)
            entries.append(Entry(id: id, origin: .tree(index), isRepeat: isRepeat))
        }
    }

    /// A publisher that NewsAPI knows by the same id is listed once, and read from both.
    mutating func add(_ sources: [Source], matching search: SearchText = .empty, fromNewsAPI: [SourceRow] = []) {
        let filed = search.isEmpty ? [] : tree.nodes.compactMap(\.feed).filter { listed[$0.address] != nil }
        let matches = sources.matching(search) { source in
            Self.text(named: source.name, filedAs: filed.first { $0.address == source.feed?.text })
        }
        entries += matches.map { source in
            Entry(id: source.id, origin: .catalogue(source, asksNewsAPI: fromNewsAPI.contains { $0.id == source.id }))
        }
    }

    mutating func add(fetched rows: [SourceRow]) {
        entries += rows.map { Entry(id: $0.id, origin: .service($0)) }
    }

    /// Keeps the first entry of each source. A feed may otherwise stand in each of its folders.
    mutating func removeDuplicates(evenInFolders: Bool) {
        entries = entries.filter { !(evenInFolders && $0.isRepeat) }.distinct(by: \.id)
    }

    private static func text(named name: String, filedAs feed: FeedTree.Feed?) -> String {
        ([name] + (feed?.folders.map(FolderPath.written) ?? [])).joined(separator: " ")
    }

    // MARK: Reading

    var indices: Range<Int> { entries.indices }

    /// How many sources stand above a place. Folders and repeats do not count.
    func countSources(above index: Int = .max) -> Int {
        entries.prefix(index).count { !$0.isFolder && !$0.isRepeat }
    }

    /// The part of the list that a span asks for. The selected row may have moved or gone since its place was
    /// noted, so `heirs` has its id and then those of the rows after it.
    func indices(in span: RowSpan, around heirs: [String]) -> Range<Int> {
        let count = entries.count <= Self.shortLength ? entries.count : min(span.count, entries.count)
        let start =
            switch span.anchor {
            case .start: 0
            case .end: entries.count
            case .around(let place): (index(ofFirstListed: heirs) ?? Int(clamping: place)) - count / 2
            }
        let first = min(max(0, start), entries.count - count)
        return first..<first + count
    }

    private func index(ofFirstListed ids: [String]) -> Int? {
        ids.lazy.compactMap { id in entries.firstIndex { $0.id == id } }.first
    }

    /// The feeds that have to be read from the library for some of the rows.
    func feedIDs(at indices: Range<Int>) -> [FeedID] {
        entries[indices].compactMap { entry in
            switch entry.origin {
            case .tree(let index): tree.nodes[index].feed?.id
            case .catalogue(let source, _): source.feed.map(FeedID.init)
            case .service: nil
            }
        }
    }

    func window(at indices: Range<Int>, feeds: [StoredFeed]) -> RowWindow<SourceRow> {
        // A feed answers to every address that it has had, however that is spelled.
        let feedsByID = Dictionary(feeds.flatMap { feed in feed.knownIDs.map { ($0, feed) } }) { first, _ in first }
        let rows = indices.compactMap { index in
            var row = row(for: entries[index], feedsByID: feedsByID)
            row?.position = index
            return row
        }
        return RowWindow(rows: rows, hasEarlier: indices.lowerBound > 0, hasLater: indices.upperBound < entries.count)
    }

    private func row(for entry: Entry, feedsByID: [FeedID: StoredFeed]) -> SourceRow? {
        switch entry.origin {
        case .service(let row):
            return row
        case .catalogue(let source, let asksNewsAPI):
            return SourceRow(source, stored: source.feed.flatMap { feedsByID[FeedID($0)] }, asksNewsAPI: asksNewsAPI)
        case .tree(let index):
            let node = tree.nodes[index]
            guard let feed = node.feed else { return SourceRow(folder: node, titles: titles(inFolderAt: index)) }
            return feedsByID[feed.id].map {
                SourceRow($0, listed: listed[feed.address], at: node, isRepeat: entry.isRepeat)
            }
        }
    }

    private func titles(inFolderAt index: Int) -> [String] {
        let path = tree.nodes[index].path
        let inside = tree.nodes[index...].prefix { $0.path.starts(with: path) }
        return inside.compactMap { $0.path == path ? $0.feed?.title : nil }
    }
}
