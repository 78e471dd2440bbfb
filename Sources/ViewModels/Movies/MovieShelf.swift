import Feeds

/// A provider's lists of movies, and the search by title.
package struct MovieShelf: ListSource {
    private let provider: any MovieProvider

    init(provider: any MovieProvider) {
        self.provider = provider
    }

    package var choices: [MovieList] { provider.lists }
    package var service: Service { provider.service }

    package func searchesWithin(_ list: MovieList) -> Bool { false }

    package func fetch(_ request: ListRequest<MovieList>, page: Int, freshness: Freshness) -> Answers<Page<Movie>> {
        let query: MovieQuery = request.search.isEmpty ? .list(request.choice) : .search(request.search.text)
        return provider.movies(query, page: page, freshness: freshness)
    }

    package func searchableText(of movie: Movie) -> String { movie.title }
}

extension Services {
    /// Opens on the provider's first list unless told otherwise.
    package func movies(_ list: MovieList? = nil, query: String = "") -> ListModel<MovieShelf> {
        let shelf = MovieShelf(provider: movieProvider)
        return ListModel(shelf, choice: list ?? shelf.choices[0], query: query, scheduler: scheduler)
    }

    package func details(of movie: Movie) -> DetailModel<MovieDetails> {
        DetailModel { [movieProvider] in movieProvider.details(of: movie, freshness: $0) }
    }
}
