import Feeds
import Library
import Providers
import Reactive

/// The Sources tab: the user's subscriptions, and publishers by country.
///
/// The picker sets `choice` and the search field sets `query`. A search covers the subscriptions and every country's
/// publishers by name, and `readRows` answers it at each keystroke.
package final class SourcesViewModel: ListViewModel<SourcesViewModel.Choice, SourceRow> {
    package enum Choice: Hashable, Sendable {
        case following
        case country(String)
    }

    private let subscriptions: SubscriptionStore
    private let following: FollowingStore
    private let news: NewsStore
    private let catalogue: Catalogue
    /// A command searches only the country that it was given.
    private let searchesEverywhere: Bool
    private let isInView: CurrentValueSubject<Bool, Never> = CurrentValueSubject(true)
    /// The list that the rows were last taken from.
    private let lastList: CurrentValueSubject<SourceList?, Never> = CurrentValueSubject(nil)
    /// A folder's row goes by its path, so these ids lead the selection after a folder that was renamed or merged.
    private var renaming: (old: String, new: String)?

    // MARK: Pipeline

    init(
        choice: Choice?, query: String, searchesEverywhere: Bool, subscriptions: SubscriptionStore,
        following: FollowingStore,
        news: NewsStore,
        catalogue: Catalogue, scheduler: any Scheduler
    ) {
        self.subscriptions = subscriptions
        self.following = following
        self.news = news
        self.catalogue = catalogue
        self.searchesEverywhere = searchesEverywhere

        // These rows take the whole tree, which is too much to read behind another tab or on each return from one.
        let changes = subscriptions.changes.scan(0) { count, _ in count + 1 }
            .prepend(0)
            .combineLatest(isInView)
            .compactMap { count, isInView in isInView ? count : nil }
            .removeDuplicates()
            .dropFirst()
            .map { _ in }
        let countries = news.countries.map(Choice.country)
        super.init(
            choice: choice ?? (subscriptions.hasAny ? .following : .country(news.homeCountry)),
            among: subscriptions.$hasAny.map { ($0 ? [.following] : []) + countries }, query: query,
            storedChanges: changes, scheduler: scheduler)
    }

    override func fetch(_ request: Request, page: Int, freshness: Freshness) -> Answers<Page<SourceRow>> {
        switch request.choice {
        case .following where freshness == .latest:
            news.refreshFeeds(of: .following, freshness: freshness).mapValue { _ in Page(rows: []) }
        case .following:
            noAnswers()
        case .country(let code):
            news.fetchSources(in: code, freshness: freshness).mapRows { SourceRow($0, asksNewsAPI: true) }
        }
    }

    override func readRows(for request: Request, in span: RowSpan, fetched: [SourceRow]) -> StoredRows {
        following.read().flatMap { [unowned self] tree in
            let list = list(for: request, from: tree, fetched: fetched)
            renaming = renamingOfSelectedFolder(in: tree)
            let heirs = [renaming?.new].compactMap(\.self) + rows.dropFirst(selection ?? 0).map(\.id)
            let indices = list.indices(in: span, around: heirs)
            return subscriptions.feeds(list.feedIDs(at: indices)).map { [lastList] feeds in
                lastList.send(list)
                return list.window(at: indices, feeds: feeds)
            }
        }
    }

    private func renamingOfSelectedFolder(in tree: FeedTree) -> (old: String, new: String)? {
        guard let row = selectedRow, case .folder(let path) = row.section, let earlier = lastList.value?.tree else {
            return nil
        }
        return tree.successor(ofFolder: path, in: earlier).map { (old: row.id, new: SourceRow.id(ofFolder: $0)) }
    }

    private func list(for request: Request, from tree: FeedTree, fetched: [SourceRow]) -> SourceList {
        let search = request.search
        let isWide = searchesEverywhere && !search.isEmpty
        var list = SourceList(tree: tree, catalogue: catalogue)
        switch request.choice {
        case .following: list.addFollowed(matching: search)
        case .country(let code): list.add(catalogue.sources(in: code), matching: search, fromNewsAPI: fetched)
        }
        list.add(fetched: fetched)
        if isWide, request.choice != .following { list.addFollowed(matching: search) }
        if isWide { list.add(catalogue.sources.matching(search, by: \.name)) }
        if isWide || !fetched.isEmpty { list.removeDuplicates(evenInFolders: isWide) }
        return list
    }

    override func countStoredRows(for request: Request) -> AnyPublisher<Int?, Never> {
        lastList.map { $0?.countSources() }
    }

    override func countStoredRows(above row: SourceRow, for request: Request) -> AnyPublisher<Int, Never> {
        (lastList.value?.countSources(above: row.position ?? 0)).publisher
    }

    override func opensWithScreenful(_ request: Request) -> Bool { true }

    override func foldedIDs(of row: SourceRow) -> [String] {
        renaming.map { $0.new == row.id ? [$0.old] : [] } ?? []
    }

    override func position(of row: SourceRow) -> Int64? { row.position.map(Int64.init) }

    package override func searchesWithin(_ choice: Choice) -> Bool { true }

    package override var credits: [Service] { request.choice == .following ? [] : news.newsAPICredits }

    override func searchableText(of row: SourceRow) -> String {
        ([row.source.name] + row.folderNames).joined(separator: " ")
    }

    override func isCounted(_ row: SourceRow) -> Bool { !row.isFolder && !row.isRepeat }

    override func appear() {
        isInView.send(true)
    }

    override func disappear() {
        isInView.send(false)
    }

    /// The catalogue needs no network.
    override func needsSample() -> AnyPublisher<ServiceError, Never> { Empty().eraseToAnyPublisher() }

    // MARK: Intents

    /// NewsAPI's sources have no feed, and so cannot be followed.
    package func toggleFollowing(_ row: SourceRow) {
        if case .folder(let path) = row.section { return subscriptions.unfollow(folder: path) }
        guard let address = row.source.feed else { return }
        if row.isFollowed {
            subscriptions.unfollow(row.stored?.address ?? address, named: row.source.name)
        } else {
            subscriptions.follow(ListedFeed(row.source, at: address))
        }
    }
}
