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
    /// The list as it was when the movie was opened.
    private let listAtOpening: [Movie]
    private var rematching: AnyCancellable?

    init(
        _ movie: Movie, among neighbours: MovieNeighbours?, finder: MovieFinder, store: MovieStore,
        notices: NoticeStore, country: String
    ) {
        listed = movie
        credit = finder.provider.service
        listAtOpening = neighbours?.movies() ?? []
        self.neighbours = neighbours
        self.country = country
        self.store = store
        self.notices = notices
        let current = CurrentValueSubject<Movie, Never>(movie)
        super.init { finder.details(of: current.value, freshness: $0) }
        store.startObserving()
        store.$marks.assign(to: &$marks)

        // An imported row may be matched anew while its page is open.
        rematching = store.$marks.compactMap { $0.ownEntry(of: movie) }
            .filter { $0.isByTitle && $0.movie.providerIDs != current.value.providerIDs }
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
        // The movie may have left the list, as one does on being seen.
        let order = movies.contains { $0.id == listed.id } ? movies : listAtOpening
        guard let place = order.firstIndex(where: { $0.id == listed.id }), order.indices.contains(place + offset),
            let index = movies.firstIndex(where: { $0.id == order[place + offset].id })
        else {
            notices.postNoMore()
            return nil
        }
        neighbours?.select(index)
        return movies[index]
    }
}
