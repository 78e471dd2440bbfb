import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive
import Search

/// What every list of movies has: a query that filters it, the user's marks, and a wall of posters.
package class MovieListViewModel<Choice: Hashable & Sendable>: ListViewModel<Choice, Movie>, MovieMarking {
    // MARK: Inputs

    @Published package var showsPosters: Bool = false

    // MARK: Outputs

    @Published package private(set) var marks: MovieMarks = MovieMarks()
    /// The country's streaming services. They are fetched once a query or the form has a use for them.
    @Published private(set) var streamers: [String]?

    package private(set) lazy var queryField: QueryFieldViewModel = makeQueryField()

    let finder: MovieFinder
    let store: MovieStore

    // MARK: Pipeline

    init(
        choice: Choice, among choices: some Publisher<[Choice], Never>, query: String, finder: MovieFinder,
        store: MovieStore, scheduler: any Scheduler
    ) {
        self.finder = finder
        self.store = store
        super.init(choice: choice, among: choices, query: query, storedChanges: store.changes, scheduler: scheduler)
        store.$marks.assign(to: &$marks)
    }

    /// What the shown rows were filtered by.
    package var filter: MovieFilter { filter(of: request) }

    final func filter(of request: Request) -> MovieFilter { finder.filter(for: request.search.text) }

    /// A filter's answer stands alone, in its own order. Until it comes, the last rows lose those that cannot pass.
    override func rows(for request: Request, among fetched: FetchedRows<Choice, Movie>) -> [Movie] {
        let filter = filter(of: request)
        let search = SearchText(filter.words)
        let mayPass = { (movie: Movie) in filter.verdict(on: movie) != false && search.matches(movie.searchableText) }
        guard filter.isChoosy else { return fetched.rows(for: request, where: mayPass) }
        return fetched.pages(answering: request)?.rows ?? fetched.latestRows(of: request.choice).filter(mayPass)
    }

    override func readRows(for request: Request, in span: RowSpan, fetched: [Movie]) -> StoredRows {
        let filter = filter(of: request)
        guard filter.needsMarks else {
            return super.readRows(for: request, in: span, fetched: fetched)
        }
        return store.read().map { marks in RowWindow(rows: fetched.filter { marks.admits($0, to: filter) }) }
    }

    package override var highlights: SearchText { SearchText(filter.words) }

    package override var credits: [Service] {
        [finder.provider.service] + (filter.streamers.isEmpty ? [] : [.justWatch])
    }

    override func appear() {
        store.startObserving()
    }

    /// Emits once the streaming services are known, or cannot be.
    final func loadStreamers() -> AnyPublisher<Void, Never> {
        guard streamers == nil else { return Just(()).eraseToAnyPublisher() }
        return finder.provider.streamers(of: .movie).first()
            .map { [weak self] in self?.streamers = $0.value.map(\.name) }
            .replaceError(with: ())
    }

    private func makeQueryField() -> QueryFieldViewModel {
        let wanted = $query.filter { $0.contains(MovieTerm.Field.on.label) }.first()
        let names = wanted.flatMap { [unowned self] _ in loadStreamers() }.map { [unowned self] in streamers ?? [] }
        return QueryFieldViewModel(streamers: names, ownStreamers: finder.ownStreamers)
    }

    // MARK: What the rows cannot say

    /// Why a part of the query has been left out.
    package var omissions: [String] {
        let typed = finder.read(request.search.text)
        let lacksKey = !typed.filter.streamers.isEmpty && !finder.provider.isComplete
        return typed.mistakes.map(\.message)
            + (lacksKey ? ["on: needs a TMDb key, as Cinemeta knows no services."] : [])
    }

    /// What the user should know before trusting the rows, the most important first.
    package var caveats: [String] {
        let typed = finder.read(request.search.text)
        let unknown = filter.streamers.filter { name in
            streamers?.contains { Streamer.isMeant($0, by: name) } == false
        }
        let genre = typed.impliedGenre.map { "This is the genre \($0.title). For a title, put it in quotation marks." }
        return unknown.map { "No service here is called “\($0)”." } + [genre].compactMap(\.self)
    }

    // MARK: Intents

    package final func toggleWatchlist(_ movie: Movie) {
        store.toggleWatchlist(movie)
    }

    /// Whether movies and series can stand together in this list.
    var mixesKinds: Bool { true }

    package final func makeFilterForm() -> FormViewModel {
        let names = loadStreamers().map { [weak self] in self?.streamers ?? [] }
        return MovieFilterFormViewModel(
            query: query, offersKind: mixesKinds, streamers: finder.provider.isComplete ? names : nil,
            ownStreamers: finder.ownStreamers
        ) { [weak self] in self?.query = $0 }
    }

    /// The rows that the keys on a movie's page move through. The selection here goes along.
    package final var neighbours: MovieNeighbours {
        MovieNeighbours(movies: { [weak self] in self?.rows ?? [] }, select: { [weak self] in self?.select($0) })
    }
}
