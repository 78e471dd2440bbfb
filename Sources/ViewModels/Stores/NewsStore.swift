import Feeds
import Library
import Providers
import Reactive

/// Fetches the news: feeds, NewsAPI and Google News.
///
/// A section is fetched into the library, and lists read it from there. So its answers carry a date and no rows.
@MainActor
package final class NewsStore {
    typealias Fetch = Answers<Page<ArticleRow>>

    /// The countries where NewsAPI has sources and the catalogue may not.
    private static let newsAPICountries: [String] = ["ar", "ie", "il", "nl", "no", "pk", "se", "za"]

    private let library: Library
    private let refresher: Refresher
    private let account: AccountStore
    private let catalogue: Catalogue
    private let region: Region
    /// This is asked each time, because the user can add or drop the API key at any moment.
    private let newsAPI: () -> (any NewsProvider)?
    private let googleNews: GoogleNews
    private let quota: QuotaSaver
    private let isOffline: Bool

    init(
        library: Library, refresher: Refresher, account: AccountStore, catalogue: Catalogue, region: Region,
        newsAPI: @escaping () -> (any NewsProvider)?, googleNews: GoogleNews, quota: QuotaSaver, isOffline: Bool
    ) {
        self.library = library
        self.refresher = refresher
        self.account = account
        self.catalogue = catalogue
        self.region = region
        self.newsAPI = newsAPI
        self.googleNews = googleNews
        self.quota = quota
        self.isOffline = isOffline
    }

    // MARK: What a section is made of

    var homeCountry: String { region.country }

    /// The countries that have sources, with the user's own first.
    var countries: [String] {
        ([homeCountry] + catalogue.countries + (newsAPI() == nil ? [] : Self.newsAPICountries)).distinct(by: \.self)
    }

    /// The catalogue's feeds behind the News tab's categories.
    var homeFeeds: Set<FeedID> {
        Set(NewsCategory.allCases.flatMap { listedFeeds(in: .category($0)) }.map { FeedID($0.address) })
    }

    /// What Today is made from when nothing is followed: the catalogue's sections, less those borrowed from abroad.
    private var homeSections: [NewsSection] {
        NewsCategory.allCases.map(NewsSection.category).filter {
            $0 == .category(.general) || substitution(in: $0) == nil
        }
    }

    var homeScope: ArticleFilter.Scope { .feeds(homeSections.flatMap(feedIDs)) }

    /// The section for an id that a list of sources gave: the catalogue's, a feed's address, or NewsAPI's.
    package func section(forSource id: String) -> NewsSection? {
        if let address = WebAddress(id) {
            return .source(Source(id: id, name: address.host, feed: address), asksNewsAPI: false)
        }
        let listed = catalogue.source(withID: id)
        guard listed != nil || newsAPI() != nil else { return nil }
        return .source(listed ?? Source(id: id, name: id), asksNewsAPI: true)
    }

    func scope(of section: NewsSection) -> ArticleFilter.Scope {
        switch section {
        case .following, .unread: return .following
        case .folder(let path): return .folder(path)
        case .feed(let key, _): return .feeds([FeedID(key: key)])
        case .tag(let name): return .tag(name)
        case .web: return .everything
        case .saved: return .saved
        case .watch(let watch): return watch.scope
        case .category, .source: return .feeds(feedIDs(of: section))
        }
    }

    private func feedIDs(of section: NewsSection) -> [FeedID] {
        listedFeeds(in: section).map { FeedID($0.address) } + [newsAPIList(of: section)?.id].compactMap { $0 }
    }

    func substitution(in section: NewsSection) -> Substitution? {
        guard case .category(let category) = section else { return nil }
        let used = catalogue.selection(category, in: region)
        guard used.isFallback else { return nil }
        return Substitution(
            wanted: category, homeCountry: homeCountry, shown: used.category, shownCountry: used.country)
    }

    var newsAPICredits: [Service] { newsAPI().map { [$0.service] } ?? [] }

    var searchCredits: [Service] { newsAPICredits + [googleNews.service] }

    func credits(for section: NewsSection) -> [Service] {
        if case .watch(let watch) = section { return watch.webSearch == nil ? [] : [googleNews.service] }
        return newsAPIList(of: section) == nil ? [] : newsAPICredits
    }

    /// The catalogue's feeds for a section. The library knows the subscriptions itself.
    private func listedFeeds(in section: NewsSection) -> [ListedFeed] {
        let sources: [Source] =
            switch section {
            case .category(let category): catalogue.selection(category, in: region).sources
            case .source(let source, _): [source]
            case .following, .unread, .folder, .feed, .tag, .saved, .watch, .web: []
            }
        return sources.compactMap { source in
            // Only the catalogue names a feed. Any other name is the publisher's or a stand-in, and must not stick.
            let isListed = catalogue.source(withID: source.id) != nil
            return source.feed.map { isListed ? ListedFeed(source, at: $0) : ListedFeed(address: $0) }
        }
    }

    private func newsAPIList(of section: NewsSection) -> (query: NewsQuery, id: FeedID)? {
        switch section {
        case .category(let category):
            (.headlines(category), FeedID(named: "newsapi:\(region.country):\(category.rawValue)"))
        case .source(let source, asksNewsAPI: true):
            (.source(source.id), FeedID(named: "newsapi:source:\(source.id)"))
        default:
            nil
        }
    }

    // MARK: Fetching

    func fetch(_ section: NewsSection, page: Int, freshness: Freshness) -> Fetch {
        switch section {
        case .saved, .tag, .web:
            return noAnswers()
        case .unread, .folder, .feed:
            // Subscriptions are polled anyway, so passing through the sidebar asks nothing of their servers.
            return freshness == .latest
                ? refreshFeeds(of: section, freshness: freshness) : lastFetched(scope(of: section))
        case .watch(let watch):
            guard let words = watch.webSearch else { return noAnswers() }
            return store(googleNews.search(words, freshness: freshness), in: watch.feedID)
        case .following, .category, .source:
            let feeds = page == 1 ? refreshFeeds(of: section, freshness: freshness) : nil
            return mergePages([fetchFromNewsAPI(section, page: page, freshness: freshness), feeds].compactMap { $0 })
        }
    }

    /// Fetches a section again, without the user having asked. NewsAPI is left out, because its allowance is too small.
    func poll(_ section: NewsSection) -> Fetch {
        switch section {
        case .following, .category, .source: refreshFeeds(of: section, freshness: .recent)
        case .unread, .folder, .feed, .tag, .saved, .watch, .web: fetch(section, page: 1, freshness: .recent)
        }
    }

    /// Polls the subscriptions and the watches for as long as the result is subscribed to.
    func keepFresh(
        watches: Library.Call<[Watch]>, every interval: Duration?, scheduler: any Scheduler
    ) -> AnyPublisher<Void, Never> {
        let followed = refreshFeeds(of: .following, freshness: .scheduled)
        let watched = watches.mapError(ServiceError.init).flatMap { [self] watches in
            mergePages(watches.map { poll(.watch($0)) })
        }
        let polls = [followed, watched].map { $0.keepFresh(every: interval, since: nil, scheduler: scheduler) }
        return Publishers.MergeMany(polls).map { _ in }
    }

    /// Fetches the feeds of `homeScope`. It fails only if none of them could be had.
    func fetchHome(freshness: Freshness) -> Fetch {
        refresh(homeScope) { refresher.refresh(homeSections.flatMap(listedFeeds), freshness: freshness) }
    }

    /// Searches the web. The results are not stored.
    func search(_ text: String, page: Int, freshness: Freshness) -> Fetch {
        let fromNewsAPI = newsAPI()?.articles(.search(text), page: page, freshness: freshness)
        let fromGoogle = page == 1 ? googleNews.search(text, freshness: freshness) : nil
        return mergePages([fromNewsAPI, fromGoogle].compactMap { $0 }).mapRows(ArticleRow.init)
    }

    /// Fetches NewsAPI's sources in a country, if there is an API key.
    func fetchSources(in country: String, freshness: Freshness) -> Answers<Page<Source>> {
        newsAPI().map { quota.delay($0.sources(country: country, freshness: freshness)) } ?? noAnswers()
    }

    func refreshFeeds(of section: NewsSection, freshness: Freshness) -> Fetch {
        refresh(scope(of: section)) { refreshAndSync(section, freshness: freshness) }
    }

    /// Emits when a scope's feeds were last fetched, refreshes them, and then emits the new date.
    private func refresh(_ scope: ArticleFilter.Scope, by refresh: () -> AnyPublisher<RefreshReport, Never>) -> Fetch {
        let lastFetched = lastFetched(scope)
        guard !isOffline else { return lastFetched.append(Fail(error: .offlineByChoice)) }
        return lastFetched.append(refresh().flatMap { $0.outcome.publisher }.flatMap { lastFetched })
    }

    private func refreshAndSync(_ section: NewsSection, freshness: Freshness) -> AnyPublisher<RefreshReport, Never> {
        let report: AnyPublisher<RefreshReport, Never> =
            switch section {
            case .following, .unread: refresher.refreshFollowed(freshness: freshness)
            case .folder(let path): refresher.refresh(folder: path)
            case .feed(let key, _): refresher.refresh(feed: FeedID(key: key))
            default: refresher.refresh(listedFeeds(in: section), freshness: freshness)
            }
        // Any section may have a synced feed. The status line tells of a sync that fails.
        let sync = account.sync(freshness == .latest ? .everything : .recent)
        return report.zip(sync).map { [account] report, _ in
            var report = report
            // That the few local feeds fail is no failure of a list that is mostly synced.
            if section.isOfManySubscriptions { report.skipped += account.state?.syncedFeedCount ?? 0 }
            return report
        }
    }

    func lastFetched(_ scope: ArticleFilter.Scope) -> Fetch {
        library.lastSuccess(of: scope)
            .mapError(ServiceError.init)
            .compactMap { $0.map { Answer(Page(rows: []), date: $0) } }
    }

    private func fetchFromNewsAPI(_ section: NewsSection, page: Int, freshness: Freshness) -> Fetch? {
        guard let newsAPI = newsAPI(), let list = newsAPIList(of: section) else { return nil }
        let hasFeeds = !listedFeeds(in: section).isEmpty
        let answers = newsAPI.articles(list.query, page: page, freshness: freshness).catch {
            error -> Answers<Page<Article>> in
            // That NewsAPI does not know a publisher is no failure when its feed does the job.
            hasFeeds && error.kind == .refusedRequest ? noAnswers() : Fail(error: error).eraseToAnyPublisher()
        }
        return store(quota.delay(answers), in: list.id)
    }

    private func store(_ answers: Answers<Page<Article>>, in feed: FeedID) -> Fetch {
        answers.concatMap { [library] answer in
            library.store(answer.value.rows, in: feed, givenAt: answer.date)
                .mapError(ServiceError.init)
                .map { Answer(Page(rows: [], hasMore: answer.value.hasMore), date: answer.date) }
        }
    }
}

extension NewsSection {
    fileprivate var isOfManySubscriptions: Bool {
        switch self {
        case .following, .unread, .folder: true
        default: false
        }
    }
}

extension RefreshReport {
    /// A refresh fails only if no feed at all could be had. The other feeds' failures are listed as problems.
    fileprivate var outcome: Result<Void, ServiceError> {
        if let libraryError { return .failure(ServiceError(libraryError)) }
        guard succeeded + skipped == 0, let first = failures.first else { return .success(()) }
        guard failures.count > 1, failures.allSatisfy({ $0.kind == first.kind }) else { return .failure(first) }
        // When no host at all can be found, the network is more likely at fault than every one of them.
        if first.kind == .offline || first.kind == .unknownHost {
            return .failure(ServiceError(.offline, service: .network, message: first.message))
        }
        return .failure(
            ServiceError(first.kind, service: Service(name: "Every feed", credit: ""), message: first.message))
    }
}

extension Service {
    fileprivate static let network: Service = Service(name: "The network", credit: "")
}

extension ServiceError {
    fileprivate static let offlineByChoice: ServiceError = ServiceError(
        .offline, service: .network, message: "newsreel was started with --offline.")
}
