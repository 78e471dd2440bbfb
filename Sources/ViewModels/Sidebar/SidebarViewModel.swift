import Feeds
import Library
import Reactive
import Search

/// The sidebar: the smart lists, the folders and feeds, the watches and the tags, with their counts.
///
/// It is a second control for the choice that the picker makes. The list sets `section`, and follows `choices`.
@MainActor
package final class SidebarViewModel: ObservableObject {
    // MARK: Inputs

    /// The list that is shown.
    @Published var section: NewsSection = .following
    /// Nothing is counted behind another tab.
    @Published var isInView: Bool = false
    /// Whether the window has room for the sidebar beside the list.
    @Published package var isBesideList: Bool = false

    // MARK: Outputs

    @Published package private(set) var rows: [SidebarRow] = []
    /// An index into `rows`. It is kept, because every frame asks for it many times.
    @Published package private(set) var selection: Int?
    @Published package private(set) var followsAnything: Bool = false
    /// Whether the list that is shown is one of the sidebar's.
    @Published package private(set) var isOffered: Bool = false
    @Published private var tree: FeedTree = FeedTree()
    @Published private var tags: [TagCount] = []

    package var selectedRow: SidebarRow? { selection.map { rows[$0] } }

    /// The names that a query can ask for.
    var names: AnyPublisher<[QueryField: [String]], Never> {
        $tree.combineLatest($tags).map { tree, tags in
            let folders = tree.nodes.filter { $0.feed == nil }.map { FolderPath.written($0.path) }
            return [.source: tree.nodes.compactMap(\.feed?.title), .folder: folders, .tag: tags.map(\.name)]
        }
    }

    /// The lists that the user moves to.
    var choices: AnyPublisher<NewsSection, Never> { moves.eraseToAnyPublisher() }

    private let subscriptions: SubscriptionStore
    private let styles: ListStyleStore
    private let moves: PassthroughSubject<NewsSection, Never> = PassthroughSubject()
    /// The tree that `rows` were made from.
    private var shownTree: FeedTree = FeedTree()
    private var cancellables: Set<AnyCancellable> = []

    // MARK: Pipeline

    init(
        following: FollowingStore, subscriptions: SubscriptionStore, articles: ArticleStore, watches: WatchStore,
        tags: TagStore, styles: ListStyleStore
    ) {
        self.subscriptions = subscriptions
        self.styles = styles

        $rows.combineLatest($section)
            .map { rows, section in rows.firstIndex { $0.section == section } }
            .assign(to: &$selection)

        whileInView(Deferred { following.observe() }).assign(to: &$tree)
        whileInView(tags.observeTags()).removeDuplicates().assign(to: &$tags)
        let savedCount = whileInView(articles.observeCount(matching: ArticleFilter(.saved))).map(\.total).prepend(0)

        let smartLists = subscriptions.$unreadCount.combineLatest(savedCount).map { unread, saved in
            [
                SidebarRow(.following, count: unread), SidebarRow(.unread, count: unread),
                SidebarRow(.saved, count: saved),
            ]
        }
        let filed = $tree.combineLatest(styles.changes.prepend(())).map { tree, _ in
            (tree: tree, rows: SidebarRow.rows(of: tree, isFolded: styles.isFolded))
        }
        let watched = watches.$all.combineLatest(watches.$unreadCounts).map { watches, counts in
            watches.map { SidebarRow(.watch($0), count: counts[$0, default: 0]) }
        }
        let tagged = $tags.map { $0.map { SidebarRow(.tag($0.name), count: $0.count) } }
        smartLists.combineLatest(filed, watched, tagged)
            .sink { [unowned self] in show([$0, $1.rows, $2, $3].flatMap(\.self), of: $1.tree) }
            .store(in: &cancellables)

        subscriptions.$hasAny.assign(to: &$followsAnything)
        $section.combineLatest(subscriptions.$hasAny, $rows.map { $0.last?.section != .saved && !$0.isEmpty })
            .map { section, followsAnything, hasOwnLists in section.isPersonal && (followsAnything || hasOwnLists) }
            .removeDuplicates()
            .assign(to: &$isOffered)
    }

    private func whileInView<Value>(_ values: some Publisher<Value, Never>) -> AnyPublisher<Value, Never> {
        $isInView.removeDuplicates()
            .map { $0 ? values.eraseToAnyPublisher() : Empty().eraseToAnyPublisher() }
            .switchToLatest()
    }

    /// The list in view may have left the sidebar. A tag then stays for now, a feed or a folder is found where it has
    /// moved to, and anything else gives way to its neighbour.
    private func show(_ new: [SidebarRow], of tree: FeedTree) {
        let (old, oldTree, place) = (rows, shownTree, selection)
        (rows, shownTree) = (new, tree)
        guard selection == nil, let place else { return }
        if case .tag = section { return rows.insert(SidebarRow(section, count: 0), at: min(place, rows.count)) }

        let moved = old[place].node.flatMap { node -> SidebarRow? in
            if let feed = node.feed { return new.first { $0.node?.feed?.key == feed.key } }
            guard let successor = tree.successor(ofFolder: node.path, in: oldTree) else { return nil }
            // A closed folder stands for those inside it.
            return new.last { $0.isFolder && successor.starts(with: $0.node?.path ?? []) }
        }
        if let row = moved ?? new.dropFirst(place).first ?? new.last { moves.send(row.section) }
    }

    /// The other feeds or folders that have unread articles, the nearest first, and round from the end to the start.
    ///
    /// From a folder these are the folders beside it. From anywhere else they are the feeds, and the closed folders
    /// that stand for theirs.
    func sectionsWithUnread(going direction: Direction) -> [NewsSection] {
        guard isOffered, let selection else { return [] }
        let current = rows[selection]
        let others = Array(rows[(selection + 1)...] + rows[..<selection])
        let peers = others.filter { row in
            guard let node = row.node, row.count > 0 else { return false }
            guard current.isFolder, let folder = current.node else { return !row.isFolder || row.isFolded }
            let isAround = row.isFolder && folder.path.starts(with: node.path)
            return !isAround && folder.path.dropLast().starts(with: node.path.prefix(node.depth))
        }
        return (direction == .forward ? peers : peers.reversed()).map(\.section)
    }

    // MARK: Intents

    package func select(_ index: Int) {
        guard !rows.isEmpty else { return }
        let row = rows[min(max(0, index), rows.count - 1)]
        if row.section != section { moves.send(row.section) }
    }

    package func moveSelection(by offset: Int) {
        select((selection ?? 0) + offset)
    }

    /// Opens or closes the selected folder.
    package func toggleFold() {
        guard let row = selectedRow, case .folder(let path) = row.section else { return }
        styles.setFolded(!row.isFolded, path)
    }

    /// Closes the selected folder, or else goes to the folder around the selection.
    package func foldOrSelectParent() {
        guard let row = selectedRow else { return }
        if row.isFolder, !row.isFolded { return toggleFold() }
        if let parent = row.section.parent { moves.send(parent) }
    }

    package func unfollow(_ node: FeedTree.Node) {
        guard let feed = node.feed else { return subscriptions.unfollow(folder: node.path) }
        if let address = WebAddress(feed.address) { subscriptions.unfollow(address, named: feed.title) }
    }
}
