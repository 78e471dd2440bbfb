import Feeds
import FoundationEssentials
import Providers
import Reactive
import ViewModels

extension Command {
    static let movies: Command = Command(
        name: "movies",
        summary: "List movies or series, filter them, or print your own",
        parameters: [.list, .search, .movieQuery, .series, .json, .csv, .limit],
        alternatives: [.json, .csv],
        examples: [
            "top-rated --limit 50", "--search lighthouse --json", "--query \"genre:horror year:1990s on:mine\"",
            "seen --csv",
        ],
        run: listMovies
    )

    /// How long a plain listing of the user's own movies waits for them to be looked up. The rest waits its turn.
    private static let patience: Duration = .seconds(3)
    /// How many rows are looked for when they have to be picked from several pages.
    private static let siftedLimit: Int = 20

    @MainActor
    private static func listMovies(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        let invocation = context.invocation
        let container = try context.makeContainer()
        let (provider, ownList) = (container.providers.movies, invocation[.list].flatMap(OwnList.init))
        let query = query(of: invocation)
        let typed = TypedMovieFilter(query, ownStreamers: container.configuration.streamers)
        if let mistake = typed.mistakes.first { throw .usage("--query: \(mistake.message)", of: .movies) }
        if !typed.filter.streamers.isEmpty, !provider.isComplete {
            let remedy = ServiceError(.missingKey, service: .tmdb).remedy(now: context.now)
            throw Failure(["on: needs a TMDb key, as Cinemeta does not know where movies stream.", remedy])
        }

        let list = provider.list(nearest: invocation[.list], of: typed.filter.kind ?? .movie)
        if ownList == nil, let wanted = invocation[.list] {
            if invocation.has(.movieQuery), typed.filter.isSearch {
                Console.warn(["A query covers all \(list.kind.plural), so \"\(wanted)\" has no effect."])
            } else if list.id != wanted {
                Console.warn(["\(provider.service.name) has no \(wanted) list, so this is its \(list.title) list."])
            }
        }

        var printer = context.makePrinter(of: list.kind.plural, chosenBy: invocation.has(.movieQuery) ? nil : .list)
        printer.sought = invocation[.movieQuery]
        if ownList == nil, invocation.has(.movieQuery), provider.remainder(of: typed.filter).isChoosy {
            printer.usualLimit = siftedLimit
        }
        if invocation.has(.csv) { printer.csvHeader = LetterboxdCSV(hasViewings: ownList == .seen).header }

        let filled = ownList == nil ? Just(()).eraseToAnyPublisher() : context.fillSample(container)
        return filled.flatMap { [printer] in
            let viewModel = container.makeMovies(
                ownList.map { .own($0) } ?? .list(list), query: query,
                patience: typed.filter.needsFacts ? nil : patience)
            return printer.print(viewModel) { movies in
                if !viewModel.caveats.isEmpty { Console.warn(viewModel.caveats) }
                return records(of: movies, on: ownList, in: container.movies)
            }
        }
    }

    /// `--search` is words alone, whatever they spell.
    private static func query(of invocation: Invocation) -> String {
        let words = invocation[.search].map(MovieTerm.terms(ofTitle:)) ?? []
        let kind = invocation.has(.series) ? [MovieTerm(.is, Movie.Kind.series.rawValue)] : []
        return ((words + kind).map(\.text) + [invocation[.movieQuery] ?? ""]).joined(separator: " ")
    }

    @MainActor
    private static func records(of movies: [Movie], on list: OwnList?, in store: MovieStore)
        -> AnyPublisher<[MovieRecord], Failure>
    {
        guard let list else { return Just(movies.map { MovieRecord(MovieEntry($0)) }).setFailureType(to: Failure.self) }
        return store.read().mapError(Failure.init).map { marks in
            movies.map { MovieRecord(marks.entry(for: $0, on: list) ?? MovieEntry($0), on: list) }
        }
    }
}

extension Parameter {
    fileprivate static let list: Parameter = .operand(
        "LIST",
        .oneOf([
            "now-playing", "popular", "upcoming", "top-rated", "trending", "featured", "new", "on-the-air",
            "airing-today", "watchlist", "seen",
        ]), "Which movies")
    fileprivate static let movieQuery: Parameter = .option(
        "--query", "QUERY", .text, "Filter and sort, as in genre:horror year:1990..1999 runtime:..100 sort:rating")
    fileprivate static let series: Parameter = .flag("--series", "List series, and not movies")
    fileprivate static let csv: Parameter = .flag("--csv", "Print CSV that Letterboxd imports")
}
