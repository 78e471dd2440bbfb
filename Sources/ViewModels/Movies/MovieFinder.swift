import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive

/// Asks a provider for what it can answer, and works out the rest here.
@MainActor
struct MovieFinder {
    /// A filter that little passes would otherwise read the whole of a service's catalogue.
    private static let siftedPageLimit: Int = 10
    private static let requestsAtOnce: Int = 4

    let provider: any MovieProvider
    /// The services that `on:mine` stands for.
    let ownStreamers: [String]

    func read(_ query: String) -> TypedMovieFilter { TypedMovieFilter(query, ownStreamers: ownStreamers) }

    /// Reads a query, without the services if the provider knows of none.
    func filter(for query: String) -> MovieFilter {
        var filter = read(query).filter
        if !provider.isComplete { filter.streamers = [] }
        return filter
    }

    /// A filter covers all that the provider has of the list's kind. Without one, this is the list.
    func movies(in list: MovieList, matching filter: MovieFilter, page: Int, freshness: Freshness)
        -> Answers<Page<Movie>>
    {
        var filter = filter
        let kind = filter.kind ?? list.kind
        guard filter.isSearch else {
            let wanted = kind == list.kind ? list : provider.list(nearest: list.id, of: kind)
            return provider.movies(.list(wanted), page: page, freshness: freshness)
        }
        filter.kind = kind
        let answers = provider.movies(.filter(filter), page: page, freshness: freshness)
        var rest = provider.remainder(of: filter)
        guard rest.needsFacts || rest.years != nil else { return answers }

        // A service finds a movie by titles that it does not show.
        (rest.words, rest.kind) = ("", nil)
        return sift(answers, by: rest).mapValue {
            Page(rows: $0.rows, hasMore: $0.hasMore && page < Self.siftedPageLimit)
        }
    }

    /// Keeps the rows that pass. A row that is too thin to tell by is looked up first.
    func sift(_ answers: Answers<Page<Movie>>, by filter: MovieFilter) -> Answers<Page<Movie>> {
        answers.concatMap { answer in
            let thin = filter.needsFacts ? filter.undecided(among: answer.value.rows) : []
            return thin.publisher.setFailureType(to: ServiceError.self)
                .flatMap(maxPublishers: .max(Self.requestsAtOnce), completed)
                .collect()
                .map { completed in
                    let rows = answer.value.rows.map { row in completed.first { $0.id == row.id } ?? row }
                    return Answer(Page(rows: filter.apply(to: rows), hasMore: answer.value.hasMore), date: answer.date)
                }
        }
    }

    /// A row that was imported by its title may be opened before its turn to be matched has come.
    func details(of movie: Movie, freshness: Freshness) -> Answers<MovieDetails> {
        guard movie.providerIDs.isEmpty else { return provider.details(of: movie, freshness: freshness) }
        return MovieMatcher(provider: provider).match(for: movie).flatMap { match -> Answers<MovieDetails> in
            guard let match, match.isSure else {
                return provider.refusal("\(provider.service.name) has no sure match for this title and year.")
            }
            var matched = movie
            matched.fill(from: match.movie)
            return provider.details(of: matched, freshness: freshness)
        }
    }

    private func completed(_ movie: Movie) -> AnyPublisher<Movie, ServiceError> {
        provider.summary(of: movie).first()
            .map { answer in
                var movie = movie
                movie.fill(from: answer.value.movie)
                return movie
            }
            .catch { error in
                let outcome: Result<Movie, ServiceError> =
                    error.kind == .refusedRequest ? .success(movie) : .failure(error)
                return outcome.publisher
            }
    }
}
