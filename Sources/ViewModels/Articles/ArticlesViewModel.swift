import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive

/// The list of articles: the News tab, or one source or folder.
///
/// The picker sets `choice` and the search field sets `query`. `ListViewModel` turns them into requests, which
/// `readRows` answers from the library at each keystroke, and `fetch` from the web once typing pauses.
package final class ArticlesViewModel: ListViewModel<NewsSection, ArticleRow>, ArticleMarking {
    // MARK: Inputs

    /// Each section has its own setting, and this is the chosen one's.
    package var showsUnreadOnly: Bool {
        get { unreadSince.value[choice] != nil }
        set { unreadSince.value[choice] = newValue ? scheduler.date : nil }
    }

    // MARK: Outputs

    /// How many articles are unread in each section that shows a count: Following and the watches.
    @Published package private(set) var unreadCounts: [NewsSection: Int] = [:]
    /// The selected article, parsed once for as long as it stays selected.
    @Published package private(set) var preview: ArticleText?
    @Published package private(set) var substitution: Substitution?
    /// Whether the list is empty only because mutes hide all of its articles.
    @Published package private(set) var isAllMuted: Bool = false

    /// The watch that is shown, or the one that the current search would make.
    package var watch: Watch? {
        if case .watch(let watch) = choice { return watch }
        return hasPicker && !search.isEmpty ? Watch(text: search.text) : nil
    }

    private let articles: ArticleStore
    private let news: NewsStore
    private let watches: WatchStore
    private let hasPicker: Bool
    private let readsLibraryAlone: Bool
    private let pollInterval: Duration?
    /// The time at which each section was limited to unread articles. Those read since then stay, so that no row
    /// vanishes as it is read.
    private let unreadSince: CurrentValueSubject<[NewsSection: Date], Never> = CurrentValueSubject([:])

    // MARK: Pipeline

    /// Given a section, the list is of that alone and has no picker.
    init(
        only section: NewsSection?, query: String, readsLibraryAlone: Bool, articles: ArticleStore, news: NewsStore,
        subscriptions: SubscriptionStore, watches: WatchStore, pollInterval: Duration?, scheduler: any Scheduler
    ) {
        self.articles = articles
        self.news = news
        self.watches = watches
        self.readsLibraryAlone = readsLibraryAlone
        self.pollInterval = pollInterval
        hasPicker = section == nil

        let sections = subscriptions.$hasAny.combineLatest(watches.$all).map { hasSubscriptions, watches in
            section.map { [$0] } ?? NewsSection.all(hasSubscriptions: hasSubscriptions, watches: watches)
        }
        super.init(
            choice: section ?? (subscriptions.hasAny ? .following : .category(.general)), among: sections,
            query: query, storedChanges: articles.changes.merge(with: unreadSince.dropFirst().map { _ in }),
            scheduler: scheduler)

        previewedRow.map { $0?.article }
            .removeDuplicates()
            .map { $0.map(ArticleText.init) }
            .assign(to: &$preview)

        subscriptions.$unreadCount.combineLatest(watches.$unreadCounts)
            .map { following, watched in
                var counts: [NewsSection: Int] = [.following: following]
                for (watch, count) in watched { counts[.watch(watch)] = count }
                return counts
            }
            .assign(to: &$unreadCounts)

        $choice.map(news.substitution).assign(to: &$substitution)
    }

    /// A section is fetched into the library, so only a search of the web brings rows of its own.
    override func fetch(_ request: Request, page: Int, freshness: Freshness) -> Answers<Page<ArticleRow>> {
        guard !readsLibraryAlone else { return noAnswers() }
        guard request.search.isEmpty else { return news.search(request.search.text, page: page, freshness: freshness) }
        return news.fetch(request.choice, page: page, freshness: freshness)
    }

    override func poll(_ request: Request) -> Answers<Page<ArticleRow>> {
        news.poll(request.choice)
    }

    override func readRows(for request: Request, in span: RowSpan, fetched: [ArticleRow]) -> StoredRows {
        let stored = readStoredRows(matching: filter(for: request), in: span)
        guard !fetched.isEmpty else { return stored }
        return stored.zip(articles.rows(for: fetched.map(\.article))).map { window, found in
            var window = window
            if !window.hasLater { window.rows = (window.rows + found.map(\.withoutPosition)).distinct(by: \.id) }
            return window
        }
    }

    /// An empty list is read again without the mutes, to learn whether they are the cause.
    private func readStoredRows(matching filter: ArticleFilter, in span: RowSpan) -> StoredRows {
        articles.rows(matching: filter, in: span).flatMap { [unowned self] window -> StoredRows in
            guard window.rows.isEmpty, filter.search.isEmpty, filter.unreadSince == nil else {
                isAllMuted = false
                return Just(window).setFailureType(to: LibraryError.self)
            }
            var unmuted = filter
            unmuted.includesMuted = true
            return articles.rows(matching: unmuted, in: RowSpan(anchor: .start, count: 1)).map { [unowned self] in
                isAllMuted = !$0.rows.isEmpty
                return window
            }
        }
    }

    override func countStoredRows(for request: Request) -> AnyPublisher<Int?, Never> {
        unreadSince.map { [unowned self] _ in articles.observeCount(matching: filter(for: request)) }
            .switchToLatest()
            .map { $0.total }
    }

    private func filter(for request: Request) -> ArticleFilter {
        let scope = searchesWeb(request) ? .everything : news.scope(of: request.choice)
        return ArticleFilter(scope, search: request.search, unreadSince: unreadSince.value[request.choice])
    }

    private func searchesWeb(_ request: Request) -> Bool {
        !serviceRequest(for: request).search.isEmpty
    }

    package override func searchesWithin(_ section: NewsSection) -> Bool {
        switch section {
        case .following, .category: readsLibraryAlone
        case .saved, .folder, .source, .watch: true
        }
    }

    package override var credits: [Service] {
        searchesWeb(request) ? news.searchCredits : news.credits(for: request.choice)
    }

    override var typingPause: TypingPause { .long }

    override func searchableText(of row: ArticleRow) -> String { "\(row.article.title) \(row.article.summary ?? "")" }

    override func position(of row: ArticleRow) -> Int64? { row.position }

    override func hasStoredRows() -> Library.Call<Bool> { articles.hasArticlesOrSubscriptions() }

    override func appear() {
        watches.startObserving()
    }

    override func keepFresh() -> AnyPublisher<Void, Never> {
        pollChoice(every: pollInterval).map { _ in }
    }

    // MARK: Intents

    package func toggleRead(_ row: ArticleRow) {
        articles.toggleRead(row)
    }

    package func toggleSaved(_ row: ArticleRow) {
        articles.toggleSaved(row)
    }

    package func markAllRead() {
        articles.markAllRead(matching: filter(for: request))
    }

    /// Keeps the search as a picker choice and turns to it, or drops the watch that is shown.
    package func toggleWatch() {
        guard let watch else { return }
        let isShown = choice == .watch(watch)
        watches.setWatching(!isShown, watch)
        query = ""
        choice = isShown ? firstSection : .watch(watches.item(withID: watch.id) ?? watch)
    }

    /// Searches all of the news, whichever section was shown.
    func searchEverywhere(for text: String) {
        if searchesWithin(choice) { choose(firstSection) }
        query = text
    }

    /// Selects the article that is `offset` rows from the one being read, if there is one.
    func selectNeighbour(of row: ArticleRow, offset: Int) -> ArticleRow? {
        // An article that has left the list, by being unsaved, has left the selection on the one after it.
        let isListed = selectedRow?.id == row.id
        return selectRow(at: selection.map { $0 + (isListed || offset < 0 ? offset : offset - 1) })
    }

    func selectNextUnread(after row: ArticleRow) -> ArticleRow? {
        selectRow(at: rows.dropFirst(selection ?? 0).firstIndex { !$0.isRead && $0.id != row.id })
    }

    private func selectRow(at index: Int?) -> ArticleRow? {
        guard let index, rows.indices.contains(index) else { return nil }
        select(index)
        return rows[index]
    }

    private var firstSection: NewsSection { choices.contains(.following) ? .following : .category(.general) }
}

extension ArticleRow {
    /// A web result stands below the stored rows, wherever the library may hold the same article.
    fileprivate var withoutPosition: ArticleRow {
        var row = self
        row.position = nil
        return row
    }
}
