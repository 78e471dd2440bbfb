import Feeds

/// One of a provider's lists of movies.
package struct MovieList: Identifiable, Hashable, Sendable {
    /// The name that the command line knows it by, such as `now-playing`.
    package var id: String
    package var title: String

    package init(id: String, title: String) {
        self.id = id
        self.title = title
    }
}

/// Which movies to list.
package enum MovieQuery: Hashable, Sendable {
    case list(MovieList)
    case search(String)
}

/// Where movies come from. Pages count from one.
@MainActor
package protocol MovieProvider {
    var service: Service { get }
    var lists: [MovieList] { get }

    func movies(_ query: MovieQuery, page: Int, freshness: Freshness) -> Answers<Page<Movie>>
    func details(of movie: Movie, freshness: Freshness) -> Answers<MovieDetails>
}
