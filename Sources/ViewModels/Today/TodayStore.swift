import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive
import Search

/// Reads and fetches the parts of Today, for its tab and its command, and remembers the user's visits.
@MainActor
final class TodayStore {
    /// What a briefing is read for.
    struct Request {
        /// What is read after this date stays in it.
        var askedAt: Date
        /// With no date, it reaches back to the last visit.
        var since: Date?
        var storyLimit: Int = 10
        var groupsAsOf: Date = .distantFuture
        /// The position of a story or an article that must stay in it.
        var pinned: Int64?
    }

    private static let visits: Shelf<TodayVisit> = Shelf("today")
    private static let hackerNewsLimit: Int = 5
    /// The most movies, and the most series, whose dates are asked for.
    private static let lookupLimits: (movies: Int, series: Int) = (20, 100)

    private let library: Library
    private let edits: EditQueue
    private let news: NewsStore
    private let watches: WatchStore
    private let watchlist: ShelfStore<MovieEntry>
    private let hackerNews: HackerNews
    /// This is asked each time, because the user can add or drop the API key at any moment.
    private let movies: () -> any MovieProvider
    private let scheduler: any Scheduler

    init(
        library: Library, edits: EditQueue, news: NewsStore, watches: WatchStore, watchlist: ShelfStore<MovieEntry>,
        hackerNews: HackerNews, movies: @escaping () -> any MovieProvider, scheduler: any Scheduler
    ) {
        self.library = library
        self.edits = edits
        self.news = news
        self.watches = watches
        self.watchlist = watchlist
        self.hackerNews = hackerNews
        self.movies = movies
        self.scheduler = scheduler
    }

    // MARK: Reading

    /// Reads a briefing from the library. As more of the rest is fetched, only that part is read again.
    func read(
        _ request: Request, stories: some Publisher<[Story], Never>,
        releases: some Publisher<[Movie.ID: MovieDetails], Never>
    ) -> Library.Call<Briefing> {
        visit(for: request).flatMap { [self] visit in
            let unread = stories.setFailureType(to: LibraryError.self).map { [self] in rows(of: $0, during: visit) }
            let opening = releases.setFailureType(to: LibraryError.self).map { [self] in
                readOpening(during: visit, releases: $0)
            }
            return readHeadlines(of: visit, for: request)
                .combineLatest(countWatches(since: visit.since), unread.switchToLatest(), opening.switchToLatest())
                .map { [self] headlines, watches, stories, opening in
                    let credits = (stories.isEmpty ? [] : [.hackerNews]) + (opening.isEmpty ? [] : [movies().service])
                    return Briefing(
                        since: visit.since, isSinceDone: visit.since == visit.doneAt, headlines: headlines,
                        watches: watches, hackerNews: stories, movies: opening, credits: credits)
                }
        }
    }

    private func visit(for request: Request) -> Library.Call<TodayVisit> {
        guard let since = request.since else {
            return library.items(on: Self.visits).map { TodayVisit(after: $0.first, at: request.askedAt) }
        }
        return Just(TodayVisit(since: since, at: request.askedAt)).setFailureType(to: LibraryError.self)
    }

    private func readHeadlines(of visit: TodayVisit, for request: Request) -> Library.Call<Headlines> {
        library.hasSubscriptions().flatMap { [library, news] hasSubscriptions in
            var wanted = Headlines.Request(
                scope: hasSubscriptions ? .following : news.homeScope, since: visit.since, askedAt: request.askedAt,
                storyLimit: request.storyLimit)
            wanted.includesLateArrivals = request.since == nil
            wanted.doneAt = visit.doneAt
            wanted.groupsAsOf = request.groupsAsOf
            wanted.pinned = request.pinned
            return library.headlines(wanted)
        }
    }

    private func countWatches(since: Date) -> Library.Call<[Briefing.WatchCount]> {
        let counts = watches.read().flatMap { $0.reversed().publisher }.concatMap { [library] watch in
            var filter = ArticleFilter(watch.scope)
            filter.positions = ArticlePosition.first(at: since) + ArticlePosition.perSecond ... .max
            return library.count(matching: filter).map { Briefing.WatchCount(watch: watch, count: $0.unread) }
        }
        return counts.filter { $0.count > 0 }.collect()
    }

    /// A story stays on the front page for about a day, and an older one is left from a list that was cached.
    private func rows(of stories: [Story], during visit: TodayVisit) -> Library.Call<[StoryRow]> {
        let earliest = max(visit.since - 86_400, visit.doneAt ?? .distantPast)
        let recent = stories.filter { $0.date ?? visit.seenAt > earliest }
        return library.rows(for: recent.map(\.article), meeting: Query("is:unread").condition, askedAt: visit.seenAt)
            .map { unread in
                let rows = recent.compactMap { story in
                    unread.first { $0.id == story.article.id }.map { StoryRow(story, marks: $0, lastVisit: nil) }
                }
                return Array(rows.prefix(Self.hackerNewsLimit))
            }
    }

    private func readOpening(during visit: TodayVisit, releases: [Movie.ID: MovieDetails]) -> Library.Call<[Release]> {
        let isDoneToday = visit.doneAt.map(LocalTime.init)?.dayNumber == LocalTime(visit.seenAt).dayNumber
        return watchlist.read().map { kept in
            let sure = kept.filter { !isDoneToday && $0.match != .doubtful }
            return sure.compactMap { Release(of: $0.movie, latest: releases[$0.id], during: visit) }.sorted(on: \.day)
        }
    }

    // MARK: Fetching

    /// Fetches the subscriptions, or the catalogue if there are none. The answers carry a date and no rows.
    func fetchNews(freshness: Freshness) -> NewsStore.Fetch {
        choose(following: news.fetch(.following, page: 1, freshness: freshness), freshness: freshness)
    }

    /// Fetches the catalogue if nothing is followed, and otherwise only emits when the subscriptions were fetched.
    func fetchCatalogueIfNeeded() -> NewsStore.Fetch {
        choose(following: news.lastFetched(.following), freshness: .recent)
    }

    private func choose(following: NewsStore.Fetch, freshness: Freshness) -> NewsStore.Fetch {
        library.hasSubscriptions().mapError(ServiceError.init).flatMap { [news] hasSubscriptions in
            hasSubscriptions ? following : news.fetchHome(freshness: freshness)
        }
    }

    /// A part that fails costs only itself, so this and the next never do.
    func fetchStories(freshness: Freshness) -> AnyPublisher<[Story], Never> {
        hackerNews.stories(in: .top, page: 1, freshness: freshness).map(\.value.rows).catch { _ in Empty() }
    }

    /// Asks when the watchlist's newer movies open, and its running series have an episode.
    func fetchReleases() -> AnyPublisher<[Movie.ID: MovieDetails], Never> {
        watchlist.read().replaceError(with: [])
            .flatMap { [scheduler] in Self.awaited(among: $0, now: scheduler.date).publisher }
            .flatMap(maxPublishers: .max(4)) { [movies] movie in
                movies().summary(of: movie).map(\.value).catch { _ in Empty<MovieDetails, Never>() }
            }
            .scan([:]) { releases, details in releases.merging([details.movie.id: details]) { $1 } }
    }

    private static func awaited(among entries: [MovieEntry], now: Date) -> [Movie] {
        let lately = now + TimeInterval(Release.openingDays.lowerBound - 1) * 86_400
        let isNewer = { (movie: Movie) in movie.releaseDate.map { $0 > lately } ?? (movie.year ?? .max >= lately.year) }
        let known = entries.filter { !$0.sureIDs.isEmpty && $0.hasEnded != true }.map(\.movie)
        return Array(known.filter { $0.kind == .movie && isNewer($0) }.prefix(lookupLimits.movies))
            + known.filter { $0.kind == .series }.prefix(lookupLimits.series)
    }

    // MARK: Visits

    func recordVisit(at date: Date) {
        let write = visit(for: Request(askedAt: date))
            .flatMap { [library] in library.setKept(true, $0, on: Self.visits) }
        edits.run(write, backlog: .readMarks)
    }

    func markDone() {
        edits.perform(
            library.setKept(true, TodayVisit(doneAt: scheduler.date), on: Self.visits), summary: "Done for now")
    }
}
