import Feeds
import Library
import Providers
import Reactive

/// A provider's lists of movies, its search by title, and the watchlist.
package struct MovieShelf: ListSource {
    package enum Choice: Hashable, Sendable {
        case list(MovieList)
        case watchlist
    }

    let services: Services
    let provider: any MovieProvider

    package var choices: [Choice] { provider.lists.map(Choice.list) + [.watchlist] }
    package var changes: AnyPublisher<Void, Never> { services.library.changes }

    package func services(behind request: ListRequest<Choice>) -> [Service] { [provider.service] }
    package func searchesWithin(_ choice: Choice) -> Bool { choice == .watchlist }
    package func searchableText(of movie: Movie) -> String { movie.title }

    package func fetch(_ request: ListRequest<Choice>, page: Int, freshness: Freshness) -> Answers<Page<Movie>> {
        guard case .list(let list) = request.choice else { return nothingToFetch }
        let query: MovieQuery = request.search.isEmpty ? .list(list) : .search(request.search.text)
        return provider.movies(query, page: page, freshness: freshness)
    }

    package func rows(for request: ListRequest<Choice>, in span: RowSpan, fetched: [Movie]) -> StoredRows<Movie> {
        guard request.choice == .watchlist else { return whole(fetched) }
        return services.library.items(on: .watchlist).map { RowWindow(rows: narrowed($0, by: request.search)) }
    }
}

extension Shelf<Movie> {
    static var watchlist: Shelf { Shelf("watchlist") }
}

extension Services {
    /// Opens on the provider's first list unless told otherwise.
    package func movies(_ list: MovieList? = nil, query: String = "") -> ListViewModel<MovieShelf> {
        let shelf = MovieShelf(services: self, provider: movieProvider)
        let choice = list.map(MovieShelf.Choice.list) ?? shelf.choices[0]
        return ListViewModel(shelf, choice: choice, query: query, scheduler: scheduler)
    }

    package func details(of movie: Movie) -> DetailViewModel<MovieDetails> {
        DetailViewModel { [movieProvider] in movieProvider.details(of: movie, freshness: $0) }
    }

    package func toggleWatchlist(_ movie: Movie) {
        watchlist.toggle(
            movie, kept: "Added \(movie.title) to the watchlist", dropped: "Took \(movie.title) off the watchlist")
    }
}
