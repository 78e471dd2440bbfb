import Feeds
import Library
import Providers
import Reactive

/// Subscriptions, and publishers by country. A search narrows them by name.
package struct SourceList: ListSource {
    package enum Choice: Hashable, Sendable {
        case following
        case country(String)
    }

    /// Those where NewsAPI has sources, beyond the catalogue's.
    private static let newsAPICountries: [String] = ["ar", "ie", "il", "nl", "no", "pk", "se", "za"]

    let services: Services
    let listsFolders: Bool

    package var choices: [Choice] {
        let home = services.region.country
        let keyed = services.newsAPI == nil ? [] : Self.newsAPICountries
        let known = services.catalogue.countries
        let others = (known + keyed.filter { !known.contains($0) }).filter { $0 != home }
        return (services.subscriptions.hasAny ? [.following] : []) + ([home] + others).map(Choice.country)
    }

    package var changes: AnyPublisher<Void, Never> {
        services.library.changes.throttle(for: .milliseconds(250), scheduler: services.scheduler, latest: true)
    }

    package func services(behind request: ListRequest<Choice>) -> [Service] {
        request.choice == .following ? [] : [services.newsAPI?.service].compactMap { $0 }
    }

    package func searchesWithin(_ choice: Choice) -> Bool { true }

    package func searchableText(of row: SourceRow) -> String {
        ([row.source.name] + row.folderNames).joined(separator: " ")
    }

    package func fetch(_ request: ListRequest<Choice>, page: Int, freshness: Freshness) -> Answers<Page<SourceRow>> {
        switch request.choice {
        case .following where freshness == .latest:
            services.refreshing(.following, freshness: freshness)
        case .following:
            nothingToFetch
        case .country(let code):
            services.newsAPI.map { services.sparingly($0.sources(country: code, freshness: freshness)) }?.mapRows {
                SourceRow($0, isKeyed: true)
            } ?? nothingToFetch
        }
    }

    package func rows(for request: ListRequest<Choice>, in span: RowSpan, fetched: [SourceRow]) -> StoredRows<SourceRow>
    {
        services.library.feeds().map { feeds in
            let stored: [SourceRow] =
                switch request.choice {
                case .following: subscriptionRows(feeds.filter(\.isFollowed))
                case .country(let code): catalogueRows(country: code, feeds: feeds, keyed: fetched)
                }
            return RowWindow(rows: (narrowed(stored, by: request.search) + fetched).distinct())
        }
    }

    /// Subscriptions, their folders, and the whole catalogue.
    func everyRow() -> Library.Call<[SourceRow]> {
        services.library.feeds().map {
            subscriptionRows($0.filter(\.isFollowed)) + services.catalogue.sources.map { SourceRow($0) }
        }
    }

    /// A publisher that NewsAPI knows by the same id is listed once, and read from both.
    private func catalogueRows(country: String, feeds: [StoredFeed], keyed: [SourceRow]) -> [SourceRow] {
        services.catalogue.sources(in: country).map { source in
            let stored = source.feed.flatMap(feeds.feed(at:))
            return SourceRow(source, stored: stored, isKeyed: keyed.contains { $0.id == source.id })
        }
    }

    private func subscriptionRows(_ feeds: [StoredFeed]) -> [SourceRow] {
        let filed = feeds.flatMap { feed in feed.folders.map { (path: $0, feed: feed) } }
        let folders = Dictionary(grouping: filed, by: \.path)
            .filter { listsFolders && !$0.key.isEmpty }
            .map { SourceRow(folder: $0.key, feeds: $0.value.map(\.feed)) }
            .sorted { $0.source.name < $1.source.name }
        let listed = Dictionary(services.catalogue.sources.map { ($0.feed, $0) }) { first, _ in first }
        return folders + feeds.map { SourceRow($0, listed: listed[$0.address]) }
    }
}

extension ListViewModel where Source == SourceList {
    /// NewsAPI's sources have no feed, and so cannot be followed.
    package func toggleFollowing(_ row: SourceRow) {
        guard let address = row.source.feed else { return }
        let subscriptions = source.services.subscriptions
        if row.isFollowed {
            subscriptions.unfollow(row.stored?.address ?? address, named: row.source.name)
        } else {
            subscriptions.follow(ListedFeed(row.source, at: address), isFromCatalogue: true)
        }
    }
}

extension Services {
    package func sources(_ choice: SourceList.Choice? = nil, query: String = "", listsFolders: Bool = true)
        -> ListViewModel<SourceList>
    {
        let list = SourceList(services: self, listsFolders: listsFolders)
        return ListViewModel(list, choice: choice ?? list.choices[0], query: query, scheduler: scheduler)
    }

    /// Follows whichever feed is found at a typed address.
    package func addSourcePrompt() -> PromptViewModel {
        PromptViewModel { [unowned self] typed in
            feedFinder.find(typed).map { [subscriptions] in subscriptions.follow($0, isFromCatalogue: false) }
        }
    }
}

extension [StoredFeed] {
    /// The feed that has or once had an address, unless another spelling of it is the one that is followed.
    fileprivate func feed(at address: WebAddress) -> StoredFeed? {
        let known = first { $0.keys.contains(FeedID(address)) }
        guard known?.isFollowed != true else { return known }
        return first { $0.isFollowed && $0.address.host == address.host && $0.address.identity == address.identity }
            ?? known
    }
}

extension ListedFeed {
    init(_ source: Source, at address: WebAddress) {
        self.init(address: address, title: source.name, site: source.link, folders: [])
    }
}
