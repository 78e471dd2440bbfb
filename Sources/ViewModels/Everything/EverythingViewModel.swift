import Feeds
import Library
import Providers
import Reactive
import Search

/// One search over all that is stored. It asks no service.
@MainActor
package final class EverythingViewModel: ObservableObject {
    package struct Results {
        package var search: SearchText = .empty
        package var entries: [ArticleRow] = []
        package var sources: [SourceRow] = []
        package var movies: [Movie] = []
        package var places: [Place] = []
    }

    /// Of each kind.
    private static let limit: Int = 5

    @Published package var query: String = ""
    @Published package private(set) var results: Results = Results()

    package init(services: Services, app: AppViewModel) {
        let sources = SourceList(services: services, listsFolders: true).everyRow().replaceError(with: [])
        let movies = services.watchlist.$items.map { ($0 ?? []) + app.listedMovies }
        let entries = $query.map(SearchText.init)
            .removeDuplicates()
            .map { search in Self.entries(matching: search, in: services.library).map { (search: search, rows: $0) } }
            .switchToLatest()

        entries.combineLatest(sources.prepend([]), movies, services.places.$items)
            .map { entries, sources, movies, places in
                Results(
                    search: entries.search, entries: entries.rows,
                    sources: Self.matches(of: entries.search, in: sources, by: \.source.name),
                    movies: Self.matches(of: entries.search, in: movies, by: \.title),
                    places: Self.matches(of: entries.search, in: places ?? [], by: \.fullName))
            }
            .assign(to: &$results)
    }

    private static func entries(matching search: SearchText, in library: Library) -> AnyPublisher<[ArticleRow], Never> {
        guard !search.isEmpty else { return Just([]).eraseToAnyPublisher() }
        return library.rows(matching: ArticleFilter(.everything, search: search), at: .start, count: 4 * limit)
            .map(\.rows)
            .replaceError(with: [])
    }

    private static func matches<Row: Identifiable>(of search: SearchText, in rows: [Row], by name: (Row) -> String)
        -> [Row]
    {
        guard !search.isEmpty else { return [] }
        return Array(rows.filter { search.matches(name($0)) }.distinct().prefix(limit))
    }
}
