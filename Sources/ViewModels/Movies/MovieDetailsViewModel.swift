import Feeds
import Providers
import Reactive

/// One open movie. What the list knew is there at once, and the rest when it arrives.
package final class MovieDetailsViewModel: DetailViewModel<MovieDetails> {
    @Published package private(set) var isOnWatchlist: Bool = false

    package var details: MovieDetails? { answer?.value }
    package var movie: Movie { details?.movie ?? listed }
    package let credit: Service
    /// The country that the offers are for.
    package let country: String

    private let listed: Movie
    private let watchlist: WatchlistStore

    init(_ movie: Movie, provider: any MovieProvider, watchlist: WatchlistStore, country: String) {
        listed = movie
        credit = provider.service
        self.country = country
        self.watchlist = watchlist
        super.init { provider.details(of: movie, freshness: $0) }

        watchlist.startObserving()
        watchlist.ids.map { $0.contains(movie.id) }.assign(to: &$isOnWatchlist)
    }

    package func toggleWatchlist() {
        watchlist.toggle(listed)
    }
}
