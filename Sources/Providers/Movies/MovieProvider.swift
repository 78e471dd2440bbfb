import Feeds
import Reactive

/// One of a provider's lists of movies or of series.
package struct MovieList: Hashable, Sendable {
    /// The name that the command line knows it by, such as `now-playing`.
    package var id: String
    package var title: String
    package var kind: Movie.Kind

    package init(id: String, title: String, kind: Movie.Kind = .movie) {
        self.id = id
        self.title = title
        self.kind = kind
    }
}

/// Which movies to list.
package enum MovieQuery: Hashable, Sendable {
    case list(MovieList)
    /// The provider asks for as much of the filter as it can, and `remainder(of:)` is the rest.
    case filter(MovieFilter)

    /// A search by title, in which no word is a filter.
    package static func search(_ text: String) -> MovieQuery { .filter(MovieFilter(words: text)) }
}

/// Where movies and series come from. Pages count from one.
@MainActor
package protocol MovieProvider {
    var service: Service { get }
    /// Whether it knows where movies stream, which are alike, and all that a person has made.
    var isComplete: Bool { get }

    /// There is at least one of each kind.
    func lists(of kind: Movie.Kind) -> [MovieList]
    func movies(_ query: MovieQuery, page: Int, freshness: Freshness) -> Answers<Page<Movie>>
    /// The parts of a filter that the service cannot be asked for.
    func remainder(of filter: MovieFilter) -> MovieFilter
    /// The streaming services of the user's country, the best known first.
    func streamers(of kind: Movie.Kind) -> Answers<[Streamer]>

    func details(of movie: Movie, freshness: Freshness) -> Answers<MovieDetails>
    /// The details that filters and Today need, which may cost less than all of them.
    func summary(of movie: Movie) -> Answers<MovieDetails>
    func episodes(of series: Movie, season: Int, freshness: Freshness) -> Answers<[Episode]>
    func filmography(of person: Person, freshness: Freshness) -> Answers<Filmography>
}

extension MovieProvider {
    /// Providers and kinds have different lists, and a script or a key should work with any of them.
    package func list(nearest id: String?, of kind: Movie.Kind) -> MovieList {
        let alike = [["now-playing", "on-the-air", "new", "upcoming", "airing-today"], ["top-rated", "featured"]]
        let wanted = id.map { id in [id] + (alike.first { $0.contains(id) } ?? ["popular"]) } ?? []
        let lists = lists(of: kind)
        return wanted.lazy.compactMap { id in lists.first { $0.id == id } }.first ?? lists[0]
    }

    package func refusal<Value>(_ message: String) -> AnyPublisher<Value, ServiceError> {
        Fail(error: ServiceError(.refusedRequest, service: service, message: message)).eraseToAnyPublisher()
    }
}
