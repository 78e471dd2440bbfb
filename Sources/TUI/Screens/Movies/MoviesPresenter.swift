import Feeds
import FoundationEssentials
import Providers
import Reactive
import ViewModels

/// Movies in a list, or as a wall of posters.
@MainActor
final class MoviesPresenter: ListPresenter {
    let model: ListViewModel<MovieShelf>
    let context: ScreenContext
    private var isWall: Bool = false

    init(model: ListViewModel<MovieShelf>, context: ScreenContext) {
        self.model = model
        self.context = context
    }

    var gridAspect: Double? { isWall ? Movie.posterAspect : nil }

    var wording: ListWording {
        let isWatchlist = model.choice == .watchlist
        return ListWording(
            singular: "movie", plural: "movies", searchPrompt: isWatchlist ? "Search the watchlist" : "Search movies",
            whenEmpty: isWatchlist
                ? context.keymap.say("Nothing on the watchlist yet.", "Press \(.save) on any movie.")
                : context.keymap.say(
                    "No movies here.", "Press \(.nextChoice) for another list, or \(.search) to search."))
    }

    var otherChanges: AnyPublisher<Void, Never> { context.services.watchlist.changes }

    func title(of choice: MovieShelf.Choice) -> String {
        switch choice {
        case .list(let list): list.title
        case .watchlist: "Watchlist"
        }
    }

    func lines(for movie: Movie, in setting: RowLayout) -> [Line] {
        let mark = Line.savedMark(if: context.services.watchlist.contains(movie))
        return setting.lines(title: movie.title, facts: Line(movie.shortFacts, style: .dim) + mark)
    }

    func picture(of movie: Movie) -> (address: WebAddress?, aspect: Double)? { (movie.poster, Movie.posterAspect) }

    func tile(for movie: Movie) -> Tile {
        let facts = [movie.year.map(String.init), movie.score].dotted
        let mark = Line.savedMark(if: context.services.watchlist.contains(movie))
        return Tile(picture: movie.poster, title: movie.title, facts: Line(facts, style: .dim) + mark)
    }

    func preview(of movie: Movie, figure: Figure?, width: Int, now: Date) -> Prose {
        Prose(movie, details: nil, poster: figure, isKept: context.services.watchlist.contains(movie), width: width)
    }

    func action(for command: KeyCommand, on movie: Movie?) -> Action? {
        if command == .toggleWall { return Action(isWall ? "list" : "posters") { [self] in isWall.toggle() } }
        guard let movie else { return nil }
        guard command == .open else { return context.action(for: command, on: movie) }
        return Action("details") { [context] in context.navigator.push(MovieDetailsScreen(movie, context: context)) }
    }
}

extension ScreenContext {
    /// What can be done to a movie, in a list or on its page.
    func action(for command: KeyCommand, on movie: Movie) -> Action? {
        switch command {
        case .save: Action(services.watchlist.contains(movie) ? "unsave" : "save") { services.toggleWatchlist(movie) }
        case .searchNews: Action("news") { navigator.searchNews(for: movie.title) }
        default: action(for: command, link: movie.link)
        }
    }
}
