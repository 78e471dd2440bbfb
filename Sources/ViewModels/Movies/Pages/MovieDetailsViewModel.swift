import Feeds
import Providers
import Reactive

/// One open movie or series. What the list knew is there at once, and the rest when it arrives.
package final class MovieDetailsViewModel: DetailViewModel<MovieDetails>, MovieMarking {
    @Published package private(set) var marks: MovieMarks = MovieMarks()

    package var details: MovieDetails? { answer?.value }
    package var movie: Movie { details?.movie ?? listed }

    /// The movie as its list has it, which is how it is marked.
    package let listed: Movie
    package let neighbours: MovieNeighbours?
    package let credit: Service
    /// The country that the offers are for.
    package let country: String

    private let store: MovieStore
    private let notices: NoticeStore
    /// Where the movie stood among its neighbours when it was opened.
    private let place: Int?
    private var rematching: AnyCancellable?

    init(
        _ movie: Movie, among neighbours: MovieNeighbours?, finder: MovieFinder, store: MovieStore,
        notices: NoticeStore, country: String
    ) {
        listed = movie
        credit = finder.provider.service
        place = neighbours?.movies().firstIndex { $0.id == movie.id }
        self.neighbours = neighbours
        self.country = country
        self.store = store
        self.notices = notices
        let current = CurrentValueSubject<Movie, Never>(movie)
        super.init { finder.details(of: current.value, freshness: $0) }
        store.startObserving()
        store.$marks.assign(to: &$marks)

        // An imported row may be matched anew while its page is open.
        rematching = store.$marks.compactMap { $0.entry(for: movie) }
            .filter { $0.id == movie.id && $0.isByTitle && $0.movie.providerIDs != current.value.providerIDs }
            .sink { [unowned self] entry in
                current.send(entry.movie)
                startAgain()
            }
    }

    package func toggleWatchlist(_ movie: Movie) {
        store.toggleWatchlist(movie)
    }

    /// Selects the next or the previous movie in the list, and returns it. If there is none, a notice says so.
    package func turn(by offset: Int) -> Movie? {
        let movies = neighbours?.movies() ?? []
        // A movie that has left the list, as one does on being seen, has left its place to the next.
        let index = movies.firstIndex { $0.id == listed.id }.map { $0 + offset } ?? place.map { $0 + min(0, offset) }
        guard let index, movies.indices.contains(index) else {
            notices.postNoMore()
            return nil
        }
        neighbours?.select(index)
        return movies[index]
    }
}
