import Feeds
import FoundationEssentials
import Reactive

extension Service {
    package static let cinemeta: Service = Service(name: "Cinemeta", credit: "Data from Stremio's Cinemeta")
}

/// Movies and series from Cinemeta, which is Stremio's catalogue and needs no API key.
package struct Cinemeta: MovieProvider {
    private static let candidateLimit: Int = 3
    private static let creditLimit: Int = 16
    private static let pages: ClosedRange<Int> = 1...100
    private static let searchLengthLimit: Int = 500

    package let service: Service = .cinemeta
    package let isComplete: Bool = false

    private let client: ServiceClient
    private let scheduler: any Scheduler
    private let history: CinemetaPageHistory = CinemetaPageHistory()

    /// The scheduler's date says which year is new.
    package init(client: ServiceClient, scheduler: any Scheduler) {
        self.client = client
        self.scheduler = scheduler
    }

    // MARK: Lists

    package func lists(of kind: Movie.Kind) -> [MovieList] {
        ["Popular", "Featured", "New"].map { MovieList(id: $0.lowercased(), title: $0, kind: kind) }
    }

    package func movies(_ query: MovieQuery, page: Int, freshness: Freshness) -> Answers<Page<Movie>> {
        switch query {
        case .list(let list):
            guard let path = path(of: list) else { return refusal("Cinemeta has no list called \(list.title).") }
            return movies(at: path, page: page, freshness: freshness)
        case .filter(let filter) where filter.words.isEmpty && filter.isChoosy:
            return movies(at: CinemetaSelection(filter).path, page: page, freshness: freshness)
        case .filter(let filter):
            guard page == 1 else { return client.answer(Page(rows: [])) }
            return search(for: filter.words, kind: filter.kind ?? .movie, freshness: freshness)
                .mapValue { Page(rows: $0.movies) }
        }
    }

    package func remainder(of filter: MovieFilter) -> MovieFilter {
        filter.words.isEmpty ? CinemetaSelection(filter).remainder : filter
    }

    package func streamers(of kind: Movie.Kind) -> Answers<[Streamer]> { client.answer([]) }

    private func search(for text: String, kind: Movie.Kind, freshness: Freshness) -> Answers<CinemetaCatalog> {
        guard let text = text.plainLine else { return client.answer(CinemetaCatalog()) }
        guard text.unicodeScalars.count <= Self.searchLengthLimit else {
            return refusal("A search can have at most \(Self.searchLengthLimit) characters.")
        }
        return catalog(at: CinemetaPath(catalog: "top", of: kind).adding("search", text), freshness: freshness)
    }

    private func path(of list: MovieList) -> CinemetaPath? {
        switch list.id {
        case "popular": CinemetaPath(catalog: "top", of: list.kind)
        case "featured": CinemetaPath(catalog: "imdbRating", of: list.kind)
        case "new": CinemetaPath(year: scheduler.date.year, of: list.kind)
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

    // MARK: One movie, series or person

    package func details(of movie: Movie, freshness: Freshness) -> Answers<MovieDetails> {
        record(of: movie, freshness: freshness) { [now = scheduler.date] in $0.details(at: now).identified(as: movie) }
    }

    package func summary(of movie: Movie) -> Answers<MovieDetails> { details(of: movie, freshness: .recent) }

    package func episodes(of series: Movie, season: Int, freshness: Freshness) -> Answers<[Episode]> {
        record(of: series, freshness: freshness) { $0.episodes.filter { $0.season == season } }
    }

    /// Cinemeta has no people. This is what a search for the name finds, where the credits bear it out.
    package func filmography(of person: Person, freshness: Freshness) -> Answers<Filmography> {
        search(for: person.name, kind: .movie, freshness: freshness).first().flatMap { answer in
            answer.value.movies.prefix(Self.creditLimit).publisher
                .flatMap(maxPublishers: .max(4)) { summary(of: $0).first().catch { _ in Empty<_, Never>() } }
                .compactMap { Self.credit(of: person, in: $0.value) }
                .collect()
                .map { Answer(Filmography(credits: $0), date: answer.date) }
        }
    }

    private static func credit(of person: Person, in details: MovieDetails) -> Filmography.Credit? {
        if details.directors.contains(person) {
            return Filmography.Credit(movie: details.movie, department: Filmography.directing)
        }
        guard details.cast.map(\.actor).contains(person) else { return nil }
        return Filmography.Credit(movie: details.movie, department: Filmography.acting)
    }

    private func record<Value>(
        of movie: Movie, freshness: Freshness, read: @escaping @Sendable (CinemetaMovie) -> Value
    ) -> Answers<Value> {
        imdbID(of: movie).flatMap { imdbID in
            let address = CinemetaPath("meta/\(movie.kind.rawValue)/\(imdbID)").address
            let endpoint = Endpoint(address, lifetime: .days(1), json: CinemetaRecord.self) { read($0.meta) }
            let profile = ServiceProfile(service, readError: { CinemetaRecord.error(in: $0) })
            return client.answers(to: endpoint, from: profile, freshness: freshness)
        }
    }

    /// The movie's own identifier, or that of the search result whose record shows it to be the same movie.
    ///
    /// The watchlist outlives TMDb's API key, and Cinemeta cannot be asked for a movie by TMDb's number.
    private func imdbID(of movie: Movie) -> AnyPublisher<String, ServiceError> {
        if let imdbID = movie.imdbID {
            return Just(imdbID).setFailureType(to: ServiceError.self).eraseToAnyPublisher()
        }
        return search(for: movie.title, kind: movie.kind, freshness: .recent).first()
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
        return record(of: candidate, freshness: .recent) { $0.isSame(as: movie) }.first()
            .map(\.value)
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
