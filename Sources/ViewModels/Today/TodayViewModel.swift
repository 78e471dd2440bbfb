import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive

/// The Today tab: a briefing that is read from the library at once, and again as each of its parts is fetched.
@MainActor
package final class TodayViewModel: ObservableObject, TabViewModel, GroupedList, MovieMarking {
    /// Passing through the tab on the way to another is no visit.
    private static let shortestVisit: Duration = .seconds(2)

    // MARK: Outputs

    /// This is nil until the library has first been read.
    @Published package private(set) var briefing: Briefing?
    @Published package private(set) var marks: MovieMarks = MovieMarks()
    @Published private var cursor: ListCursor<TodayRow> = ListCursor()
    @Published private var news: NewsState = NewsState()
    @Published private var libraryFailure: ServiceError?
    @Published private var isGrouping: Bool = false

    package let listGroups: ListGroups

    package var rows: [TodayRow] { cursor.window.rows }
    package var selection: Int? { cursor.index }
    package var selectedRow: TodayRow? { cursor.row }
    package var date: Date? { news.date }
    package var error: ServiceError? { libraryFailure ?? news.load.error }
    package var credits: [Service] { briefing?.credits ?? [] }
    /// Whether more stories are likely to come.
    package var isLoading: Bool { briefing == nil && libraryFailure == nil || news.load.isLoading || isGrouping }

    private let today: TodayStore
    private let articles: ArticleStore
    private let movies: MovieStore
    private let notices: NoticeStore
    private let pollInterval: Duration?
    private let scheduler: any Scheduler
    /// When the tab came into view, or nil while it is behind another.
    private let openingDate: CurrentValueSubject<Date?, Never> = CurrentValueSubject(nil)
    private let fetches: PassthroughSubject<Freshness, Never> = PassthroughSubject()
    private let stories: CurrentValueSubject<[Story], Never> = CurrentValueSubject([])
    private let releases: CurrentValueSubject<[Movie.ID: MovieDetails], Never> = CurrentValueSubject([:])
    private var isFilling: Bool = false
    private var cancellables: Set<AnyCancellable> = []

    // MARK: Pipeline

    init(
        today: TodayStore, articles: ArticleStore, groups: GroupStore, movies: MovieStore, notices: NoticeStore,
        pollInterval: Duration?, scheduler: any Scheduler
    ) {
        self.today = today
        self.articles = articles
        self.movies = movies
        self.notices = notices
        self.pollInterval = pollInterval
        self.scheduler = scheduler
        listGroups = ListGroups(groups: groups, notices: notices, scheduler: scheduler)

        openingDate.combineLatest(articles.changes.prepend(()))
            .map { [unowned self] date, _ in read(at: date) }
            .switchToLatest()
            .sink { [unowned self] in show($0) }
            .store(in: &cancellables)

        fetches.map(today.fetchStories).switchToLatest().sink(receiveValue: stories.send).store(in: &cancellables)

        fetches.map { _ in today.fetchReleases() }
            .switchToLatest()
            .sink(receiveValue: releases.send)
            .store(in: &cancellables)

        fetches.map { today.fetchNews(freshness: $0).loadEvents() }
            .switchToLatest()
            .scan(NewsState()) { $0.applying($1) }
            .assign(to: &$news)

        openingDate.debounce(for: Self.shortestVisit, scheduler: scheduler)
            .compactMap(\.self)
            .sink(receiveValue: today.recordVisit)
            .store(in: &cancellables)

        listGroups.changes.sink { [unowned self] in arrangeRows() }.store(in: &cancellables)
        movies.$marks.assign(to: &$marks)
        groups.$isBehind.assign(to: &$isGrouping)
    }

    private func read(at date: Date?) -> AnyPublisher<Result<Briefing, LibraryError>, Never> {
        guard let date else { return Empty().eraseToAnyPublisher() }
        var request = TodayStore.Request(askedAt: date)
        request.groupsAsOf = listGroups.date
        request.pinned = cursor.heldEnd == nil ? selectedRow?.article?.position : nil
        return today.read(request, stories: stories, releases: releases).results()
    }

    private func show(_ result: Result<Briefing, LibraryError>) {
        switch result {
        case .success(let new):
            // A new visit starts at the top. Storing a date changes it by a hair.
            if let old = briefing, abs(new.since.timeIntervalSince(old.since)) > 1 { cursor = ListCursor() }
            (briefing, libraryFailure) = (new, nil)
            arrangeRows()
        case .failure(let error):
            libraryFailure = ServiceError(error)
        }
    }

    private func arrangeRows() {
        guard let briefing else { return }
        // A tab that opens before there is any group keeps its selection at the top while it fills.
        isFilling = briefing.headlines.stories.first?.group == nil || isFilling && isLoading
        cursor.show(RowWindow(rows: briefing.rows(opening: listGroups.rows)), isFilling: isFilling) { row in
            row.article?.foldedRows.map(\.id) ?? []
        }
    }

    func appear() {
        guard openingDate.value == nil else { return }
        movies.startObserving()
        listGroups.closeAll()
        open(fetching: .recent)
    }

    private func open(fetching freshness: Freshness) {
        listGroups.settle(while: $news.map(\.load.isLoading))
        openingDate.send(scheduler.date)
        fetches.send(freshness)
    }

    func disappear() {
        openingDate.send(nil)
    }

    func keepFresh() -> AnyPublisher<Void, Never> {
        let poll = Deferred { [fetches] in Just(fetches.send(.recent)).setFailureType(to: ServiceError.self) }
        return poll.keepFresh(every: pollInterval, since: scheduler.date, scheduler: scheduler).map { _ in }
    }

    func needsSample() -> AnyPublisher<ServiceError, Never> {
        $news.map(\.load).filter { !$0.isLoading }
            .first()
            .compactMap { $0.error?.isUnreachable == true ? $0.error : nil }
            .flatMap { [self] error in
                articles.hasArticlesOrSubscriptions().replaceError(with: true)
                    .compactMap { [self] hasAny in hasAny || !rows.isEmpty ? nil : error }
            }
    }

    // MARK: Intents

    package func select(_ index: Int) {
        cursor.select(index)
    }

    package func moveSelection(by offset: Int) {
        select((selection ?? 0) + offset)
    }

    package func selectUnread(going direction: Direction) {
        guard let selection else { return }
        let side =
            direction == .forward ? Array(rows.indices[(selection + 1)...]) : rows.indices[..<selection].reversed()
        guard let index = side.first(where: { rows[$0].marks?.isRead == false }) else {
            return notices.post("Nothing else is unread")
        }
        select(index)
    }

    package func markAndSelectUnread() {
        if let row = selectedRow?.marks, !row.isAllRead { toggleRead(row) }
        selectUnread(going: .forward)
    }

    /// Drops what has been read, and fetches every part again.
    package func reload() {
        open(fetching: .latest)
    }

    /// Puts away all that is here. No article is marked as read by that.
    package func markDone() {
        today.markDone()
        openingDate.send(scheduler.date)
    }

    package func toggleRead(_ row: ArticleRow) {
        articles.toggleRead(row)
    }

    package func toggleSaved(_ row: ArticleRow) {
        articles.toggleSaved(row)
    }

    package func markOpenedInBrowser(_ row: ArticleRow) {
        articles.markOpenedInBrowser([row.article])
    }

    package func toggleWatchlist(_ movie: Movie) {
        movies.toggleWatchlist(movie)
    }
}
