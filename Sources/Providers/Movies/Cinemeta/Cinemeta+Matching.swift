import Feeds
import Reactive

// The watchlist outlives TMDb's API key, and Cinemeta cannot be asked for a movie by TMDb's number.
extension Cinemeta {
    private static let candidateLimit: Int = 3

    /// The movie's own identifier, or that of the search result whose record shows it to be the same movie.
    func imdbID(of movie: Movie) -> AnyPublisher<String, ServiceError> {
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
