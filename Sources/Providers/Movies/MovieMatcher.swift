import Feeds
import Reactive

/// Looks for the provider's movie that a title and a year mean.
@MainActor
package struct MovieMatcher {
    package struct Match: Sendable {
        package var movie: Movie
        /// Whether it alone has that very title and year.
        package var isSure: Bool
    }

    private let provider: any MovieProvider

    package init(provider: any MovieProvider) {
        self.provider = provider
    }

    /// Emits nil if nothing is near enough to be worth showing.
    package func match(for movie: Movie) -> AnyPublisher<Match?, ServiceError> {
        candidates(for: movie, until: { Self.best(of: $0, for: movie)?.isSure == true })
            .map { Self.best(of: $0, for: movie) }
    }

    /// All that the title finds, with the likeliest first, for the user to choose from.
    package func candidates(for movie: Movie) -> AnyPublisher<[Movie], ServiceError> {
        candidates(for: movie, until: { _ in false }).map { found in
            found.sorted(on: { Self.distance(of: $0, from: movie) ?? .max })
        }
    }

    /// The year comes first, because a title such as "Her" has many pages of results. Some rows are series.
    private func candidates(for movie: Movie, until isEnough: @escaping ([Movie]) -> Bool)
        -> AnyPublisher<[Movie], ServiceError>
    {
        let plain = MovieFilter(words: movie.title)
        var (dated, series) = (plain, plain)
        dated.years = movie.year.map { $0...$0 }
        series.kind = .series
        let searches = provider.remainder(of: dated).years == nil ? [dated, plain, series] : [plain, series]
        return search(searches.distinct(by: \.self)[...], after: [], until: isEnough)
    }

    private func search(
        _ filters: ArraySlice<MovieFilter>, after found: [Movie], until isEnough: @escaping ([Movie]) -> Bool
    ) -> AnyPublisher<[Movie], ServiceError> {
        guard let filter = filters.first, !isEnough(found) else {
            return Just(found).setFailureType(to: ServiceError.self)
        }
        return provider.movies(.filter(filter), page: 1, freshness: .recent).first().flatMap { answer in
            search(filters.dropFirst(), after: (found + answer.value.rows).distinct(by: \.id), until: isEnough)
        }
    }

    private static func best(of candidates: [Movie], for movie: Movie) -> Match? {
        let near = candidates.compactMap { candidate in distance(of: candidate, from: movie).map { (candidate, $0) } }
        guard let (best, distance) = near.min(by: { $0.1 < $1.1 }) else { return nil }
        return Match(movie: best, isSure: distance == 0 && near.count { $0.1 == 0 } == 1)
    }

    /// This is 0 for the same title and year, and nil for what cannot be the same movie. One service may count from
    /// a festival and another from the release, and a search also finds a movie by its other titles.
    private static func distance(of candidate: Movie, from movie: Movie) -> Int? {
        let titles = [candidate.title, candidate.originalTitle].compactMap(\.self).map(Movie.folded)
        let hasTitle = titles.contains(Movie.folded(movie.title))
        guard let year = movie.year, let other = candidate.year else { return hasTitle ? 2 : nil }
        guard hasTitle else { return year == other && candidate.kind == .movie ? 3 : nil }
        if year == other { return 0 }
        return (year - 1...year + 1).contains(other) ? 1 : nil
    }
}
