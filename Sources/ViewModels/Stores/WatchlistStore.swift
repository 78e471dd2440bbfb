import Library
import Providers

/// The movies that the user means to watch.
final class WatchlistStore: ShelfStore<Movie> {
    init(library: Library, edits: EditQueue) {
        super.init(Shelf("watchlist"), library: library, edits: edits)
    }

    func toggle(_ movie: Movie) {
        if contains(movie) {
            setKept(false, movie, summary: "Took \(movie.title) off the watchlist")
        } else {
            setKept(true, movie, summary: "Added \(movie.title) to the watchlist")
        }
    }
}
