import Feeds
import Library
import Providers
import Reactive

/// The Movies tab: a provider's lists, its search by title, and the watchlist.
///
/// The picker sets `choice` and the search field sets `query`. `fetch` sends them to the provider once typing pauses,
/// and `readRows` narrows the watchlist at each keystroke.
package final class MoviesViewModel: ListViewModel<MoviesViewModel.Choice, Movie> {
    package enum Choice: Hashable, Sendable {
        case list(MovieList)
        case watchlist
    }

    // MARK: Inputs

    @Published package var showsPosters: Bool = false

    // MARK: Outputs

    @Published private var watchlistIDs: Set<Movie.ID> = []

    private let provider: any MovieProvider
    private let watchlist: WatchlistStore

    // MARK: Pipeline

    /// With no list, it opens on the provider's first.
    init(
        list: MovieList?, query: String, provider: any MovieProvider, watchlist: WatchlistStore,
        scheduler: any Scheduler
    ) {
        self.provider = provider
        self.watchlist = watchlist
        super.init(
            choice: (list ?? provider.lists.first).map(Choice.list) ?? .watchlist,
            among: Just(provider.lists.map(Choice.list) + [.watchlist]), query: query,
            storedChanges: watchlist.changes, scheduler: scheduler)

        watchlist.ids.assign(to: &$watchlistIDs)
    }

    override func fetch(_ request: Request, page: Int, freshness: Freshness) -> Answers<Page<Movie>> {
        guard case .list(let list) = request.choice else { return noAnswers() }
        let query: MovieQuery = request.search.isEmpty ? .list(list) : .search(request.search.text)
        return provider.movies(query, page: page, freshness: freshness)
    }

    override func readRows(for request: Request, in span: RowSpan, fetched: [Movie]) -> StoredRows {
        guard request.choice == .watchlist else { return super.readRows(for: request, in: span, fetched: fetched) }
        return watchlist.read().map { RowWindow(rows: $0.matching(request.search, by: \.title)) }
    }

    package override func searchesWithin(_ choice: Choice) -> Bool { choice == .watchlist }

    package override var credits: [Service] { [provider.service] }

    override func searchableText(of movie: Movie) -> String { movie.title }

    override func hasStoredRows() -> Library.Call<Bool> { watchlist.read().map { !$0.isEmpty } }

    override func appear() {
        watchlist.startObserving()
    }

    package func isOnWatchlist(_ movie: Movie) -> Bool { watchlistIDs.contains(movie.id) }

    // MARK: Intents

    package func toggleWatchlist(_ movie: Movie) {
        watchlist.toggle(movie)
    }
}
