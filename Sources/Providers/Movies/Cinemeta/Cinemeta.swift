import Feeds
import FoundationEssentials
import Reactive

extension Service {
    package static let cinemeta: Service = Service(name: "Cinemeta", credit: "Data from Stremio's Cinemeta")
}

/// Movies from Cinemeta, which is Stremio's catalogue and needs no API key.
package struct Cinemeta: MovieProvider {
    private static let candidateLimit: Int = 3
    private static let pages: ClosedRange<Int> = 1...100
    private static let searchLengthLimit: Int = 500

    package let service: Service = .cinemeta
    package let lists: [MovieList] = [
        MovieList(id: "popular", title: "Popular"),
        MovieList(id: "featured", title: "Featured"),
        MovieList(id: "new", title: "New"),
    ]
    private let client: ServiceClient
    private let scheduler: any Scheduler
    private let history: CinemetaPageHistory = CinemetaPageHistory()

    /// The scheduler's date says which year is new.
    package init(client: ServiceClient, scheduler: any Scheduler) {
        self.client = client
        self.scheduler = scheduler
    }

    package func movies(_ query: MovieQuery, page: Int, freshness: Freshness) -> Answers<Page<Movie>> {
        switch query {
        case .list(let list):
            guard let path = path(of: list) else { return refusal("Cinemeta has no list called \(list.title).") }
            return movies(at: path, page: page, freshness: freshness)
        case .search(let text):
            guard page == 1 else { return client.answer(Page(rows: [])) }
            return search(for: text, freshness: freshness).mapValue { Page(rows: $0.movies) }
        }
    }

    package func details(of movie: Movie, freshness: Freshness) -> Answers<MovieDetails> {
        imdbID(of: movie)
            .flatMap { record(of: $0, freshness: freshness) }
            .mapValue { $0.details.identified(as: movie) }
    }

    private func search(for text: String, freshness: Freshness) -> Answers<CinemetaCatalog> {
        guard let text = text.plainLine else { return client.answer(CinemetaCatalog()) }
        guard text.unicodeScalars.count <= Self.searchLengthLimit else {
            return refusal("A search can have at most \(Self.searchLengthLimit) characters.")
        }
        return catalog(at: CinemetaPath("catalog/movie/top").adding("search", text), freshness: freshness)
    }

    private func record(of imdbID: String, freshness: Freshness) -> Answers<CinemetaMovie> {
        let address = CinemetaPath("meta/movie/" + imdbID).address
        let endpoint = Endpoint(address, lifetime: .days(1), json: CinemetaRecord.self) { $0.meta }
        let profile = ServiceProfile(service, readError: { CinemetaRecord.error(in: $0) })
        return client.answers(to: endpoint, from: profile, freshness: freshness)
    }

    private func refusal<Value>(_ message: String) -> AnyPublisher<Value, ServiceError> {
        Fail(error: ServiceError(.refusedRequest, service: service, message: message)).eraseToAnyPublisher()
    }

    private func path(of list: MovieList) -> CinemetaPath? {
        switch list.id {
        case "popular": CinemetaPath("catalog/movie/top")
        case "featured": CinemetaPath("catalog/movie/imdbRating")
        case "new": CinemetaPath("catalog/movie/year").adding("genre", String(scheduler.date.year))
        default: nil
        }
    }

    private func movies(at path: CinemetaPath, page: Int, freshness: Freshness) -> Answers<Page<Movie>> {
        guard Self.pages.contains(page) else { return client.answer(Page(rows: [])) }
        guard let skipped = history.rowCount(before: page, of: path) else {
            // Only the page before can say where this one starts.
            return movies(at: path, page: page - 1, freshness: .recent).first()
                .flatMap { earlier -> Answers<Page<Movie>> in
                    guard earlier.value.hasMore else { return client.answer(Page(rows: [])) }
                    return movies(at: path, page: page, freshness: freshness)
                }
        }
        return catalog(at: page == 1 ? path : path.adding("skip", String(skipped)), freshness: freshness)
            .mapValue { catalog in
                let movies = history.record(catalog, as: page, of: path)
                return Page(rows: movies, hasMore: !movies.isEmpty && page < Self.pages.upperBound)
            }
    }

    private func catalog(at path: CinemetaPath, freshness: Freshness) -> Answers<CinemetaCatalog> {
        let endpoint = Endpoint(path.address, lifetime: .hours(3), json: CinemetaCatalog.self) { $0 }
        return client.answers(to: endpoint, from: ServiceProfile(service), freshness: freshness)
    }

    /// The movie's own identifier, or that of the search result whose record shows it to be the same movie.
    ///
    /// The watchlist outlives TMDb's API key, and Cinemeta cannot be asked for a movie by TMDb's number.
    private func imdbID(of movie: Movie) -> AnyPublisher<String, ServiceError> {
        if movie.hasIMDbID {
            return Just(movie.id).setFailureType(to: ServiceError.self).eraseToAnyPublisher()
        }
        return search(for: movie.title, freshness: .recent).first()
            .flatMap { answer in
                let candidates = answer.value.movies.filter { Self.couldShareYear($0, movie) }
                return firstMatch(for: movie, among: candidates.prefix(Self.candidateLimit))
            }
    }

    private func firstMatch(
        for movie: Movie, among candidates: ArraySlice<Movie>
    ) -> AnyPublisher<String, ServiceError> {
        guard let candidate = candidates.first else {
            return refusal("This movie came from TMDb and was not found in Cinemeta. Its details need a TMDb key.")
        }
        return record(of: candidate.id, freshness: .recent).first()
            .map { $0.value.isSame(as: movie) }
            .catch { error in
                let verdict: Result<Bool, ServiceError> =
                    error.kind == .refusedRequest ? .success(false) : .failure(error)
                return verdict.publisher
            }
            .flatMap { isMatch -> AnyPublisher<String, ServiceError> in
                isMatch ? imdbID(of: candidate) : firstMatch(for: movie, among: candidates.dropFirst())
            }
    }

    /// One service may count from a festival, and the other from the release in the year after.
    private static func couldShareYear(_ candidate: Movie, _ movie: Movie) -> Bool {
        guard let year = candidate.year, let wanted = movie.year else { return true }
        return (year - 1...year + 1).contains(wanted)
    }
}
