import Library

/// A line of the sidebar: a list of articles, and how many of them wait.
package struct SidebarRow: Identifiable, Hashable, Sendable {
    package var section: NewsSection
    /// How many articles are unread, or for Saved and a tag how many there are.
    package var count: Int
    /// The folder or the feed, if the line is one of the tree's.
    package var node: FeedTree.Node?
    package var isFolded: Bool = false

    package var id: NewsSection { section }
    package var isFolder: Bool { node != nil && node?.feed == nil }

    init(_ section: NewsSection, count: Int) {
        self.section = section
        self.count = count
    }

    init(_ node: FeedTree.Node, isFolded: Bool) {
        section = node.feed.map { .feed(key: $0.key, in: node.path) } ?? .folder(node.path)
        count = node.unread
        self.node = node
        self.isFolded = isFolded
    }

    /// The lines of a tree, without those that are inside a closed folder.
    static func rows(of tree: FeedTree, isFolded: ([String]) -> Bool) -> [SidebarRow] {
        var rows: [SidebarRow] = []
        var foldDepth = Int.max
        for node in tree.nodes where node.depth <= foldDepth {
            let row = SidebarRow(node, isFolded: node.feed == nil && isFolded(node.path))
            foldDepth = row.isFolded ? node.depth : .max
            rows.append(row)
        }
        return rows
    }
}
