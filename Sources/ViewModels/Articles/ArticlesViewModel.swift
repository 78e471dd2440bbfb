import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive
import Search

/// The list of articles: the News tab, or one source or folder.
///
/// The picker sets `choice` and the search field sets `query`. `ListViewModel` turns them into requests, which
/// `readRows` answers from the library at each keystroke, and `fetch` from the web once typing pauses.
package final class ArticlesViewModel: ListViewModel<NewsSection, ArticleRow>, GroupedList {
    // MARK: Inputs

    // Each list remembers these three for itself, and they are the chosen one's.

    package var showsUnreadOnly: Bool {
        get { showsUnreadOnly(in: choice) }
        set {
            openingDate = scheduler.date
            styles.set(\.isUnreadOnly, of: choice, to: newValue, usually: false)
        }
    }

    package var order: ArticleFilter.Order {
        get { order(of: choice) }
        set { reopen { styles.set(\.order, of: choice, to: newValue, usually: .newestFirst) } }
    }

    package var rowStyle: RowStyle {
        get { styles.value(\.rows, of: request.choice) ?? usualRowStyle }
        set { styles.set(\.rows, of: request.choice, to: newValue, usually: usualRowStyle) }
    }

    // MARK: Outputs

    /// How many articles are unread in each section that shows a count: Following and the watches.
    @Published package private(set) var unreadCounts: [NewsSection: Int] = [:]
    /// The selected article, parsed once for as long as it stays selected.
    @Published package private(set) var preview: ArticleText?
    @Published package private(set) var substitution: Substitution?
    /// Whether the list is empty only because mutes hide all of its articles.
    @Published package private(set) var isAllMuted: Bool = false

    /// Whether a rule may be the cause of `isAllMuted`.
    package var hasHidingRules: Bool { articles.hasHidingRules }

    /// The watch that is shown, or the one that the current search would make.
    package var watch: Watch? {
        if case .watch(let watch) = choice { return watch }
        return hasPicker && !shownQuery.isEmpty ? Watch(text: shownQuery.text) : nil
    }

    /// Whether the rows end with the web's results for the search.
    package var searchesWeb: Bool { searchesWeb(request) }
    /// The words that `searchWeb` would send, while the search has stayed on this machine.
    package var wordsForWeb: String? {
        let words = shownQuery.plainWords
        return hasPicker && request.choice.heading == .following && !searchesWeb && !words.isEmpty ? words.text : nil
    }

    /// A list of one section has no sidebar.
    package let sidebar: SidebarViewModel?
    package let queryField: QueryFieldViewModel
    package let listGroups: ListGroups
    package private(set) lazy var unreadFinder: UnreadFinder = UnreadFinder(
        list: self, articles: articles, notices: notices)
    package private(set) lazy var range: ArticleRange = ArticleRange(list: self, articles: articles, notices: notices)

    private let articles: ArticleStore
    private let groups: GroupStore
    private let news: NewsStore
    private let watches: WatchStore
    private let styles: ListStyleStore
    private let notices: NoticeStore
    private let preferences: NewsPreferences
    private let firstSection: NewsSection
    private let pollInterval: Duration?
    private let previewCompletions: PassthroughSubject<Void, Never> = PassthroughSubject()
    /// When the list was opened or last filtered. What is read after that stays, so that no row vanishes as it is read.
    private var openingDate: Date
    /// The list that the picker's Following leads back to.
    private var lastFollowed: NewsSection = .following
    private var cancellables: Set<AnyCancellable> = []

    /// The query that the rows answer. It is kept, because every frame asks for it many times.
    @Published private var shownQuery: Query = .empty

    private var hasPicker: Bool { sidebar != nil }
    /// Where the user is left when the list in view comes to an end.
    private var home: NewsSection { sidebar?.followsAnything == true ? lastFollowed : firstSection }

    // MARK: Pipeline

    /// Given a section, the list is of that alone and has no picker.
    init(
        only section: NewsSection?, query: String, sidebar: SidebarViewModel?,
        preferences: NewsPreferences, articles: ArticleStore, groups: GroupStore, news: NewsStore,
        subscriptions: SubscriptionStore,
        watches: WatchStore, styles: ListStyleStore, notices: NoticeStore, pollInterval: Duration?,
        scheduler: any Scheduler
    ) {
        self.sidebar = sidebar
        self.articles = articles
        self.groups = groups
        self.news = news
        self.watches = watches
        self.styles = styles
        self.notices = notices
        self.pollInterval = pollInterval
        queryField = QueryFieldViewModel(names: sidebar?.names ?? Empty().eraseToAnyPublisher())
        listGroups = ListGroups(groups: groups, notices: notices, scheduler: scheduler)
        self.preferences = preferences
        openingDate = scheduler.date

        let sections = { (hasSubscriptions: Bool, watches: [Watch]) in
            section.map { [$0] }
                ?? NewsSection.all(chosen: preferences.sections, hasSubscriptions: hasSubscriptions, watches: watches)
        }
        firstSection = sections(subscriptions.hasAny, []).first ?? .following
        super.init(
            choice: firstSection, among: subscriptions.$hasAny.combineLatest(watches.$all).map(sections), query: query,
            storedChanges: articles.changes.merge(with: styles.changes).merge(with: listGroups.changes),
            scheduler: scheduler)

        previewedRow.map { $0?.article }
            .removeDuplicates()
            .map { [unowned self] in $0.map(previewTexts) ?? Just(nil).eraseToAnyPublisher() }
            .switchToLatest()
            .assign(to: &$preview)

        subscriptions.$unreadCount.combineLatest(watches.$unreadCounts)
            .map { following, watched in
                var counts: [NewsSection: Int] = [.following: following]
                for (watch, count) in watched { counts[.watch(watch)] = count }
                return counts
            }
            .assign(to: &$unreadCounts)

        shownRequests.removeDuplicates().map(\.query).assign(to: &$shownQuery)
        $choice.map(news.substitution).assign(to: &$substitution)

        guard let sidebar else { return }
        $choice.assign(to: &sidebar.$section)
        sidebar.choices.sink { [unowned self] in choice = $0 }.store(in: &cancellables)

        $choice.filter { $0.heading == .following && $0 != .web }
            .sink { [unowned self] in lastFollowed = $0 }
            .store(in: &cancellables)

        // A search of the web ends in the list that it began in.
        $query.filter { [unowned self] in $0.isEmpty && choice == .web }
            .sink { [unowned self] _ in choice = home }
            .store(in: &cancellables)

        // The first subscriptions are what the user wants to see, unless they have gone somewhere themselves.
        subscriptions.$hasAny.removeDuplicates()
            .dropFirst()
            .filter { [unowned self] in $0 && choice == firstSection && self.query.isEmpty }
            .sink { [unowned self] _ in choice = .following }
            .store(in: &cancellables)
    }

    /// The opening of an article, which its row has, and all of it once the user scrolls.
    private func previewTexts(of article: Article) -> AnyPublisher<ArticleText?, Never> {
        previewCompletions.first()
            .flatMap { [articles] in articles.storedText(of: article) }
            .prepend(ArticleText(article))
            .map(Optional.some)
    }

    /// A section is fetched into the library, so only a search of the web brings rows of its own.
    override func fetch(_ request: Request, page: Int, freshness: Freshness) -> Answers<Page<ArticleRow>> {
        guard !request.search.isEmpty else { return news.fetch(request.choice, page: page, freshness: freshness) }
        let words = request.query.plainWords
        return words.isEmpty ? noAnswers() : news.search(words.text, page: page, freshness: freshness)
    }

    override func poll(_ request: Request) -> Answers<Page<ArticleRow>> {
        news.poll(request.choice)
    }

    override func readRows(for request: Request, in span: RowSpan, fetched: [ArticleRow]) -> StoredRows {
        let stored = styles.loaded.flatMap { [unowned self] in
            readStoredRows(matching: filter(for: request), in: span)
        }
        return stored.flatMap { [unowned self] window in
            readWebRows(fetched, for: request, after: window).map { [listGroups] found in
                var window = window
                window.rows = (window.rows + found).flatMap(listGroups.rows)
                return window
            }
        }
    }

    /// What the web found follows the last of the stored rows, less the articles that those have.
    private func readWebRows(_ fetched: [ArticleRow], for request: Request, after window: RowWindow<ArticleRow>)
        -> Library.Call<[ArticleRow]>
    {
        guard !fetched.isEmpty, !window.hasLater else { return Just([]).setFailureType(to: LibraryError.self) }
        let stored = Set(window.rows.flatMap(\.articles).map(\.id))
        let found = fetched.map(\.article).filter { !stored.contains($0.id) }.distinct(by: \.id)
        return articles.rows(for: found, meeting: request.query.conditionBeyondPlainWords, askedAt: openingDate)
            .flatMap { [groups] in groups.grouping($0.map(\.withoutPosition)) }
    }

    /// An empty list is read again without the mutes, to learn whether they are the cause.
    private func readStoredRows(matching filter: ArticleFilter, in span: RowSpan) -> StoredRows {
        articles.rows(matching: filter, in: span).flatMap { [unowned self] window -> StoredRows in
            guard window.rows.isEmpty, filter.query.isEmpty, filter.unreadSince == nil else {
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
        styles.changes.prepend(())
            .map { [unowned self] in articles.observeCount(matching: filter(for: request)) }
            .switchToLatest()
            .map { $0.total }
    }

    override func countStoredRows(above row: ArticleRow, for request: Request) -> AnyPublisher<Int, Never> {
        guard let above = filter(for: request).beyond(row, going: .backward) else {
            return Empty().eraseToAnyPublisher()
        }
        return articles.observeCount(matching: above).first().map(\.total)
    }

    override func opensWithScreenful(_ request: Request) -> Bool {
        switch request.choice {
        case .following, .unread, .folder, .tag, .saved: true
        case .category, .web, .feed, .source, .watch: super.opensWithScreenful(request)
        }
    }

    override func willOpen(_ request: Request) {
        openingDate = scheduler.date
        range.end()
        listGroups.closeAll()
        listGroups.settle(while: $isLoading)
    }

    override func willReload() {
        listGroups.settle(while: $isLoading)
    }

    /// With the oldest first, the top of a list is what was read long ago.
    override func openingRow(for request: Request) -> AnyPublisher<ArticleRow?, Never> {
        styles.loaded.flatMap { [unowned self] () -> AnyPublisher<ArticleRow?, Never> in
            guard order(of: request.choice) == .oldestFirst, !showsUnreadOnly(in: request.choice) else {
                return Just(nil).eraseToAnyPublisher()
            }
            return articles.firstUnread(matching: filter(for: request), count: 1).map(\.first)
        }
    }

    func filter(for request: Request) -> ArticleFilter {
        var filter = ArticleFilter(
            searchesWeb(request) ? .everything : news.scope(of: request.choice), query: request.query,
            askedAt: openingDate, unreadSince: showsUnreadOnly(in: request.choice) ? openingDate : nil)
        filter.order = order(of: request.choice)
        filter.groupsAsOf = showsGroups(in: request.choice) ? listGroups.date : nil
        return filter
    }

    private func showsGroups(in section: NewsSection) -> Bool {
        switch section {
        case .category, .watch, .web: true
        case .following, .unread, .folder: preferences.groupsFollowing
        case .feed, .source, .tag, .saved: false
        }
    }

    private func showsUnreadOnly(in section: NewsSection) -> Bool {
        section == .unread || styles.value(\.isUnreadOnly, of: section) == true
    }

    private func order(of section: NewsSection) -> ArticleFilter.Order {
        styles.value(\.order, of: section) ?? .newestFirst
    }

    private var usualRowStyle: RowStyle {
        preferences.rows ?? (request.choice.isPersonal || request.choice == .web ? .compact : .roomy)
    }

    private func searchesWeb(_ request: Request) -> Bool {
        !serviceRequest(for: request).search.isEmpty
    }

    package override func searchesWithin(_ section: NewsSection) -> Bool {
        switch section {
        case .category, .web: false
        case .following, .unread, .folder, .feed, .tag, .saved, .source, .watch: true
        }
    }

    package override var pickedChoice: NewsSection { hasPicker ? choice.heading : choice }

    package override var highlights: SearchText { shownQuery.highlights }

    package override var credits: [Service] {
        searchesWeb(request) ? news.searchCredits : news.credits(for: request.choice)
    }

    override var typingPause: TypingPause { .long }

    override func searchableText(of row: ArticleRow) -> String { "\(row.article.title) \(row.article.summary ?? "")" }

    override func isCounted(_ row: ArticleRow) -> Bool { !row.isMember }

    override func foldedIDs(of row: ArticleRow) -> [String] { row.foldedRows.map(\.id) }

    override func position(of row: ArticleRow) -> Int64? { row.position }

    override func hasStoredRows() -> Library.Call<Bool> { articles.hasArticlesOrSubscriptions() }

    override func appear() {
        watches.startObserving()
        sidebar?.isInView = true
    }

    override func disappear() {
        sidebar?.isInView = false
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

    package func markOpenedInBrowser(_ row: ArticleRow) {
        articles.markOpenedInBrowser([row.article])
    }

    /// `name` is what the notice calls the list.
    package func markRead(_ part: ListPart, named name: String) {
        guard let filter = part.cut(from: filter(for: request), at: selectedRow, now: scheduler.date) else { return }
        let place = [part.qualifier, "in \(search.isEmpty ? name : "the search")"]
        articles.markAllRead(matching: filter, place: place.compactMap(\.self).joined(separator: " "))
    }

    package override func choose(_ section: NewsSection) {
        super.choose(section == .following ? lastFollowed : section)
    }

    package func completePreview() {
        previewCompletions.send()
    }

    /// Sends the search that has stayed on this machine to the web too.
    package func searchWeb() {
        choice = .web
    }

    /// Keeps the search as a picker choice and turns to it, or drops the watch that is shown.
    package func toggleWatch() {
        guard let watch else { return }
        let isShown = choice == .watch(watch)
        query = ""
        choice = isShown ? home : .watch(watches.item(withID: watch.id) ?? watch)
        watches.setWatching(!isShown, watch)
    }

    /// Searches all of the news, whichever section was shown.
    func searchEverywhere(for text: String) {
        if searchesWithin(choice) { choice = .web }
        query = text
    }

    /// Selects the article that is `offset` rows from the one being read, if there is one.
    func selectNeighbour(of row: ArticleRow, offset: Int) -> ArticleRow? {
        // An article that has left the list, by being unsaved, has left the selection on the one after it.
        let isListed = selectedRow?.id == row.id
        return selectRow(at: selection.map { $0 + (isListed || offset < 0 ? offset : offset - 1) })
    }

    private func selectRow(at index: Int?) -> ArticleRow? {
        guard let index, rows.indices.contains(index) else { return nil }
        select(index)
        return rows[index]
    }
}

extension ListRequest<NewsSection> {
    fileprivate var query: Query { Query(typing: search.text) }
}

extension ArticleRow {
    /// A web result stands below the stored rows, wherever the library may hold the same article.
    fileprivate var withoutPosition: ArticleRow {
        var row = self
        row.position = nil
        return row
    }
}
