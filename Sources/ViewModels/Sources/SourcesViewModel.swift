import Feeds
import Library
import Providers
import Reactive

/// The Sources tab: the user's subscriptions, and publishers by country.
///
/// The picker sets `choice` and the search field sets `query`. A search only narrows the rows by name, which `readRows`
/// does at each keystroke.
package final class SourcesViewModel: ListViewModel<SourcesViewModel.Choice, SourceRow> {
    package enum Choice: Hashable, Sendable {
        case following
        case country(String)
    }

    private let subscriptions: SubscriptionStore
    private let news: NewsStore
    private let catalogue: Catalogue
    private let listsFolders: Bool
    private let isInView: CurrentValueSubject<Bool, Never> = CurrentValueSubject(true)

    // MARK: Pipeline

    init(
        choice: Choice?, query: String, listsFolders: Bool, subscriptions: SubscriptionStore, news: NewsStore,
        catalogue: Catalogue, scheduler: any Scheduler
    ) {
        self.subscriptions = subscriptions
        self.news = news
        self.catalogue = catalogue
        self.listsFolders = listsFolders

        // Every feed's unread articles are counted for these rows, which is too much to do behind another tab.
        let changes = isInView.removeDuplicates()
            .map { $0 ? subscriptions.changes.prepend(()) : Empty().eraseToAnyPublisher() }
            .switchToLatest()
            .dropFirst()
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
        subscriptions.feeds().map { [unowned self] feeds in
            let stored: [SourceRow] =
                switch request.choice {
                case .following: SourceRow.subscriptions(among: feeds, catalogue: catalogue, listsFolders: listsFolders)
                case .country(let code): catalogueRows(country: code, feeds: feeds, fromNewsAPI: fetched)
                }
            let matches = stored.matching(request.search, by: searchableText)
            return RowWindow(rows: (matches + fetched).distinct(by: \.id))
        }
    }

    /// A publisher that NewsAPI knows by the same id is listed once, and read from both.
    private func catalogueRows(country: String, feeds: [StoredFeed], fromNewsAPI: [SourceRow]) -> [SourceRow] {
        catalogue.sources(in: country).map { source in
            let stored = source.feed.flatMap(feeds.feed(at:))
            return SourceRow(source, stored: stored, asksNewsAPI: fromNewsAPI.contains { $0.id == source.id })
        }
    }

    package override func searchesWithin(_ choice: Choice) -> Bool { true }

    package override var credits: [Service] { request.choice == .following ? [] : news.newsAPICredits }

    override func searchableText(of row: SourceRow) -> String {
        ([row.source.name] + row.folderNames).joined(separator: " ")
    }

    override func isCounted(_ row: SourceRow) -> Bool { !row.isFolder }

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
        guard let address = row.source.feed else { return }
        if row.isFollowed {
            subscriptions.unfollow(row.stored?.address ?? address, named: row.source.name)
        } else {
            subscriptions.follow(ListedFeed(row.source, at: address))
        }
    }
}

extension [StoredFeed] {
    /// The feed that has or once had an address, however it is spelled.
    fileprivate func feed(at address: WebAddress) -> StoredFeed? {
        let feedID = FeedID(address)
        return first { $0.knownIDs.contains(feedID) }
    }
}
