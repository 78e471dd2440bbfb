import Feeds
import Library
import Providers
import Reactive
import Search

/// One search over the key commands and all that is stored. It asks no service.
@MainActor
package final class EverythingViewModel: ObservableObject {
    package struct Results {
        package var search: SearchText = .empty
        package var commandNames: [String] = []
        /// An article that came from Hacker News has its story too.
        package var articles: [(row: ArticleRow, story: Story?)] = []
        package var sources: [SourceRow] = []
        package var movies: [Movie] = []
        package var places: [Place] = []
    }

    private static let articleLimit: Int = 20
    /// The limit on sources, on movies and on places.
    private static let otherLimit: Int = 5

    @Published package var query: String = ""
    @Published package private(set) var results: Results

    /// `listedMovies` are those that the Movies tab is showing.
    init(
        commandNames: [String], listedMovies: [Movie], articles: ArticleStore, subscriptions: SubscriptionStore,
        following: FollowingStore, catalogue: Catalogue, movies: MovieStore, places: PlaceStore
    ) {
        results = Results(commandNames: commandNames)
        movies.startObserving()
        places.startObserving()

        let sources = subscriptions.feeds().zip(following.read())
            .map { feeds, tree -> [SourceRow] in
                var list = SourceList(tree: tree, catalogue: catalogue)
                list.addFollowed()
                list.add(catalogue.sources)
                list.removeDuplicates(evenInFolders: true)
                return list.window(at: list.indices, feeds: feeds).rows
            }
            .replaceError(with: [])
        let known = movies.$marks.map { $0.entries(on: .watchlist).map(\.movie) + listedMovies }

        $query.map(SearchText.init)
            .removeDuplicates()
            .map { search in Self.readArticles(matching: search, in: articles).map { (search: search, rows: $0) } }
            .switchToLatest()
            .combineLatest(sources.prepend([]), known, places.$items)
            .map { found, sources, movies, places in
                Results(
                    search: found.search, commandNames: commandNames.matching(found.search, by: \.self),
                    articles: found.rows.map { (row: $0, story: Story($0.article)) },
                    sources: Self.firstMatches(of: found.search, in: sources, by: \.source.name),
                    movies: Self.firstMatches(of: found.search, in: movies, by: \.title),
                    places: Self.firstMatches(of: found.search, in: places ?? [], by: \.fullName))
            }
            .assign(to: &$results)
    }

    private static func readArticles(
        matching search: SearchText, in articles: ArticleStore
    ) -> AnyPublisher<[ArticleRow], Never> {
        guard !search.isEmpty else { return Just([]).eraseToAnyPublisher() }
        let span = RowSpan(anchor: .start, count: articleLimit)
        return articles.rows(matching: ArticleFilter(.everything, search: search), in: span)
            .map(\.rows)
            .replaceError(with: [])
    }

    private static func firstMatches<Row: Identifiable>(of search: SearchText, in rows: [Row], by name: (Row) -> String)
        -> [Row]
    {
        search.isEmpty ? [] : Array(rows.matching(search, by: name).distinct(by: \.id).prefix(otherLimit))
    }
}
