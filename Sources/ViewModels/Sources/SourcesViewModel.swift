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

        // Every feed is read for these rows, which is too much to do behind another tab, or on each return from one.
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
        subscriptions.feeds().zip(following.read(withDates: true)).map { [unowned self] feeds, tree in
            let search = request.search
            let isWide = searchesEverywhere && !search.isEmpty
            let followed =
                isWide || request.choice == .following
                ? SourceRow.rows(of: tree, feeds: feeds, catalogue: catalogue) : []
            let chosen: [SourceRow] =
                switch request.choice {
                case .following: followed
                case .country(let code): catalogueRows(catalogue.sources(in: code), feeds: feeds, fromNewsAPI: fetched)
                }
            var rows = chosen.matching(search, by: searchableText) + fetched
            if isWide {
                rows += followed.matching(search, by: searchableText)
                rows += catalogueRows(catalogue.sources.matching(search, by: \.name), feeds: feeds, fromNewsAPI: [])
                rows.removeAll(where: \.isRepeat)
            }
            return RowWindow(rows: rows.distinct(by: \.id))
        }
    }

    /// A publisher that NewsAPI knows by the same id is listed once, and read from both.
    private func catalogueRows(_ sources: [Source], feeds: [StoredFeed], fromNewsAPI: [SourceRow]) -> [SourceRow] {
        // A feed answers to every address that it has had, however that is spelled.
        let feedsByID = Dictionary(feeds.flatMap { feed in feed.knownIDs.map { ($0, feed) } }) { first, _ in first }
        return sources.map { source in
            let stored = source.feed.flatMap { feedsByID[FeedID($0)] }
            return SourceRow(source, stored: stored, asksNewsAPI: fromNewsAPI.contains { $0.id == source.id })
        }
    }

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
