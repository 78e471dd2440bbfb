import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive

/// Articles from the library, which feeds and NewsAPI both fill. A search reads the library at each keystroke, and
/// the web once typing pauses.
@MainActor
package final class NewsList: ListSource {
    /// When the list was limited to unread articles. Those read since then stay, so that no row vanishes as it is read.
    private(set) var unreadSince: Date?

    let services: Services
    private let only: NewsSection?
    private let readsLibraryAlone: Bool
    private let filterChanges: PassthroughSubject<Void, Never> = PassthroughSubject()

    init(services: Services, only: NewsSection?, readsLibraryAlone: Bool) {
        self.services = services
        self.only = only
        self.readsLibraryAlone = readsLibraryAlone
    }

    package var choices: [NewsSection] {
        if let only { return [only] }
        let following: [NewsSection] = services.subscriptions.hasAny ? [.following] : []
        let watches = services.watches.all.map(NewsSection.watch)
        return following + NewsCategory.allCases.map(NewsSection.category) + watches + [.saved]
    }

    var offersWatches: Bool { only == nil }

    package var isUnreadOnly: Bool {
        get { unreadSince != nil }
        set {
            unreadSince = newValue ? services.scheduler.date : nil
            filterChanges.send()
        }
    }

    package var changes: AnyPublisher<Void, Never> { services.library.changes.merge(with: filterChanges) }

    package func services(behind request: ListRequest<NewsSection>) -> [Service] {
        let keyed = [services.newsAPI?.service].compactMap { $0 }
        return switch request.choice {
        case _ where !question(in: request).search.isEmpty: keyed + [services.googleNews.service]
        case .category, .source(_, isKeyed: true): keyed
        case .watch: [services.googleNews.service]
        default: []
        }
    }

    package func searchesWithin(_ section: NewsSection) -> Bool {
        switch section {
        case .following, .category: readsLibraryAlone
        case .saved, .folder, .source, .watch: true
        }
    }

    package func searchableText(of entry: ArticleRow) -> String {
        "\(entry.article.title) \(entry.article.summary ?? "")"
    }

    package func position(of entry: ArticleRow) -> Int64? { entry.position }

    package func fetch(_ request: ListRequest<NewsSection>, page: Int, freshness: Freshness) -> Answers<
        Page<ArticleRow>
    > {
        guard !readsLibraryAlone, request.choice != .saved else { return nothingToFetch }
        guard request.search.isEmpty else { return searchWeb(request.search.text, page: page, freshness: freshness) }
        if case .watch(let watch) = request.choice { return services.fetch(watch, freshness: freshness) }
        let keyed: Answers<Page<ArticleRow>>? = services.storingKeyed(request.choice, page: page, freshness: freshness)
        let feeds: Answers<Page<ArticleRow>>? =
            page == 1 ? services.refreshing(request.choice, freshness: freshness) : nil
        return joined([keyed, feeds].compactMap { $0 })
    }

    /// NewsAPI's allowance is too small for polling.
    package func poll(_ request: ListRequest<NewsSection>) -> Answers<Page<ArticleRow>> {
        switch request.choice {
        case .saved: nothingToFetch
        case .watch(let watch): services.fetch(watch, freshness: .recent)
        default: services.refreshing(request.choice, freshness: .recent)
        }
    }

    package func rows(for request: ListRequest<NewsSection>, in span: RowSpan, fetched: [ArticleRow]) -> StoredRows<
        ArticleRow
    > {
        let stored = services.library.rows(matching: filter(for: request), at: span.anchor, count: span.count)
        guard !fetched.isEmpty else { return stored }
        return stored.zip(services.library.rows(for: fetched.map(\.article))).map { window, found in
            var window = window
            if !window.hasLater { window.rows = (window.rows + found.map(\.unplaced)).distinct() }
            return window
        }
    }

    package func storedCount(for request: ListRequest<NewsSection>) -> AnyPublisher<Int?, Never> {
        filterChanges.prepend(())
            .map { [self] in
                services.library.observe(scheduler: services.scheduler) { [self] in
                    $0.count(matching: filter(for: request))
                }
            }
            .switchToLatest()
            .map { $0.total }
    }

    func filter(for request: ListRequest<NewsSection>) -> ArticleFilter {
        let isEverywhere = !question(in: request).search.isEmpty
        let scope = isEverywhere ? .everything : services.scope(of: request.choice)
        return ArticleFilter(scope, search: request.search, unreadSince: unreadSince)
    }

    private func searchWeb(_ text: String, page: Int, freshness: Freshness) -> Answers<Page<ArticleRow>> {
        let keyed = services.newsAPI.map {
            services.sparingly($0.articles(.search(text), page: page, freshness: freshness))
        }
        let keyless = page == 1 ? services.googleNews.search(text, freshness: freshness) : nil
        return joined([keyed, keyless].compactMap { $0 }).mapRows(ArticleRow.init)
    }
}

extension ArticleRow {
    /// A web result stands below the stored rows, wherever the library may hold the same story.
    fileprivate var unplaced: ArticleRow {
        var entry = self
        entry.position = nil
        return entry
    }
}

extension Services {
    /// The section for an id that a list of sources gave: the catalogue's, a feed's address, or NewsAPI's.
    package func section(forSource id: String) -> NewsSection? {
        if let address = WebAddress(id) {
            return .source(Source(id: id, name: address.host, feed: address), isKeyed: false)
        }
        let listed = catalogue.source(withID: id)
        guard listed != nil || newsAPI != nil else { return nil }
        return .source(listed ?? Source(id: id, name: id), isKeyed: true)
    }

    /// The News tab's list or, given a section, a list of that alone.
    package func news(
        only section: NewsSection? = nil, query: String = "", readsLibraryAlone: Bool = false
    ) -> ListViewModel<NewsList> {
        let list = NewsList(services: self, only: section, readsLibraryAlone: readsLibraryAlone)
        return ListViewModel(list, choice: list.choices[0], query: query, scheduler: scheduler)
    }
}
