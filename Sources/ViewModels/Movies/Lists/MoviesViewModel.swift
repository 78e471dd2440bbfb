import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive
import Search

/// The Movies tab: a provider's lists of movies or of series, and the user's own two.
///
/// The picker sets `choice` and the search field sets `query`. `fetch` sends them to the provider once typing pauses,
/// and `readRows` filters the user's own lists at each keystroke.
package final class MoviesViewModel: MovieListViewModel<MoviesViewModel.Choice> {
    package enum Choice: Hashable, Sendable {
        case list(MovieList)
        case own(OwnList)
    }

    // MARK: Outputs

    /// The kind that the query names, or else that of the picker's lists.
    package var kind: Movie.Kind { filter.kind ?? kinds.value }

    /// Brings one of the user's lists up to date.
    private let update: (OwnList, Freshness) -> AnyPublisher<Void, ServiceError>
    private let kinds: CurrentValueSubject<Movie.Kind, Never>
    private let isInView: CurrentValueSubject<Bool, Never> = CurrentValueSubject(true)
    private let ownSelection: CurrentValueSubject<MovieSelection, Never> = CurrentValueSubject(MovieSelection())

    // MARK: Pipeline

    init(
        choice: Choice, query: String, finder: MovieFinder, store: MovieStore,
        update: @escaping (OwnList, Freshness) -> AnyPublisher<Void, ServiceError>, scheduler: any Scheduler
    ) {
        self.update = update
        kinds = CurrentValueSubject(choice.list?.kind ?? .movie)
        let choices = kinds.map { OwnList.allCases.map(Choice.own) + finder.provider.lists(of: $0).map(Choice.list) }
        super.init(choice: choice, among: choices, query: query, finder: finder, store: store, scheduler: scheduler)
    }

    override func fetch(_ request: Request, page: Int, freshness: Freshness) -> Answers<Page<Movie>> {
        switch request.choice {
        case .list(let list):
            let filter = filter(of: request)
            let movies = finder.movies(in: list, matching: filter, page: page, freshness: freshness)
            return filter.streamers.isEmpty ? movies : loadStreamers().flatMap { movies }
        case .own(let list):
            // The list is whole without the network, and a caveat says what has not been looked up.
            return updateWhileInView(list, freshness: freshness).compactMap { Answer<Page<Movie>>?.none }
                .catch { $0.isUnreachable ? noAnswers() : Fail(error: $0).eraseToAnyPublisher() }
        }
    }

    override func readRows(for request: Request, in span: RowSpan, fetched: [Movie]) -> StoredRows {
        let filter = filter(of: request)
        guard case .own(let list) = request.choice else {
            return super.readRows(
                for: request, in: span, fetched: finder.provider.remainder(of: filter).sorted(fetched))
        }
        return store.read(list, matching: filter).map { [ownSelection] selection in
            var selection = selection
            defer { ownSelection.send(selection) }
            return selection.cutWindow(span)
        }
    }

    override func position(of movie: Movie) -> Int64? { ownSelection.value.positions[movie.id].map(Int64.init) }

    override func countStoredRows(for request: Request) -> AnyPublisher<Int?, Never> { ownSelection.map(\.count) }

    override func countStoredRows(above movie: Movie, for request: Request) -> AnyPublisher<Int, Never> {
        ownSelection.value.positions[movie.id].publisher.eraseToAnyPublisher()
    }

    private func updateWhileInView(_ list: OwnList, freshness: Freshness) -> AnyPublisher<Void, ServiceError> {
        isInView.removeDuplicates().setFailureType(to: ServiceError.self)
            .map { [update] in $0 ? update(list, freshness) : Empty().eraseToAnyPublisher() }
            .switchToLatest()
            .first()
    }

    override func appear() {
        super.appear()
        isInView.send(true)
    }

    override func disappear() {
        isInView.send(false)
    }

    package override func searchesWithin(_ choice: Choice) -> Bool { choice.list == nil }

    package override func affectsSearch(_ choice: Choice) -> Bool {
        searchesWithin(choice) || !filter.isSearch
    }

    override func hasStoredRows() -> Library.Call<Bool> { store.read().map { !$0.isEmpty } }

    override var mixesKinds: Bool { choice.list == nil }

    /// Whether the rows are picked or sorted here, from the first pages of what the provider has.
    package var isSifted: Bool { request.choice.list != nil && finder.provider.remainder(of: filter).isChoosy }

    package override var caveats: [String] {
        guard request.choice.list != nil else { return super.caveats + ownSelection.value.caveats }
        let caveat =
            finder.provider.isComplete || !filter.words.isEmpty
            ? "Chosen here, from the first that \(finder.provider.service.name) finds."
            : "Chosen here, from Cinemeta's most popular. A TMDb key would search them all."
        return super.caveats + (isSifted ? [caveat] : [])
    }

    // MARK: Intents

    /// Turns to the nearest list of the other kind. The query stays, but for any kind that it names.
    package func switchKind() {
        let other: Movie.Kind = kind == .movie ? .series : .movie
        kinds.send(other)
        query = MovieTerm.terms(in: query).filter { !$0.namesKind }.map(\.text).joined(separator: " ")
        choice = .list(finder.provider.list(nearest: choice.list?.id, of: other))
    }
}

extension MoviesViewModel.Choice {
    package var list: MovieList? {
        if case .list(let list) = self { list } else { nil }
    }
}
