import Feeds
import FoundationEssentials
import Providers
import ViewModels

/// Movies in a list, or as a wall of posters.
@MainActor
struct MoviesPresenter: ListPresenter {
    /// From this width a movie takes one line.
    private static let narrowestTable: Int = 70
    private static let widestTitle: Int = 56

    let viewModel: MoviesViewModel
    let router: Router

    var gridAspect: Double? { viewModel.showsPosters ? Movie.posterAspect : nil }

    var wording: ListWording {
        let isWatchlist = viewModel.choice == .watchlist
        return ListWording(
            singular: "movie", plural: "movies", searchPrompt: isWatchlist ? "Search the watchlist" : "Search movies",
            whenEmpty: isWatchlist
                ? ("Nothing on the watchlist yet.", "Press \(.save) on any movie.")
                : ("No movies here.", "Press \(.nextChoice) for another list, or \(.search) to search."))
    }

    func title(of choice: MoviesViewModel.Choice) -> String {
        switch choice {
        case .list(let list): list.title
        case .watchlist: "Watchlist"
        }
    }

    func lines(for movie: Movie, in layout: RowLayout) -> [Line] {
        let mark = viewModel.isOnWatchlist(movie) ? Line(" ★", style: .accent) : Line()
        let title = Line(movie.title, style: .bold).highlighting(layout.search)
        guard layout.width >= Self.narrowestTable else {
            return [title.truncated(to: layout.width - 1 - mark.width) + mark, movie.shortFacts].map { Line(" ") + $0 }
        }
        let titleWidth = min(layout.width / 2, Self.widestTitle)
        let name = Line(" ") + title.truncated(to: titleWidth - 3 - mark.width) + mark
        return [name.padded(to: titleWidth) + movie.shortFacts]
    }

    func picture(of movie: Movie) -> (address: WebAddress?, aspect: Double)? { (movie.poster, Movie.posterAspect) }

    func tile(for movie: Movie) -> Tile {
        let facts = [
            Line(movie.year.map(String.init) ?? "", style: .dim), Line(movie.score ?? "", style: movie.scoreStyle),
        ]
        let mark = Line.savedMark(if: viewModel.isOnWatchlist(movie))
        return Tile(picture: movie.poster, title: movie.title, facts: facts.dotted + mark)
    }

    func preview(of movie: Movie, figure: Figure?, width: Int, now: Date) -> Prose {
        Prose(movie, details: nil, poster: figure, isKept: viewModel.isOnWatchlist(movie), width: width)
    }

    func action(for command: KeyCommand, on movie: Movie?) -> Action? {
        switch (command, movie) {
        case (.toggleWall, _):
            Action(
                viewModel.showsPosters ? "list" : "posters",
                help: viewModel.showsPosters ? "show a list" : "show posters"
            ) {
                viewModel.showsPosters.toggle()
            }
        case (.open, let movie?):
            router.action("details", to: .movie(movie))
        case (.save, let movie?):
            .toggleWatchlist(isOn: viewModel.isOnWatchlist(movie)) { viewModel.toggleWatchlist(movie) }
        case (_, let movie?):
            router.action(for: command, on: movie)
        case (_, nil):
            nil
        }
    }
}

extension Router {
    /// Where a movie leads, in a list or on its page.
    func action(for command: KeyCommand, on movie: Movie) -> Action? {
        if command == .searchNews { return action("news", to: .newsSearch(movie.title)) }
        return action(for: command, link: movie.link) ?? action(for: command, handing: .movie(movie))
    }
}

extension Action {
    static func toggleWatchlist(isOn: Bool, perform: @escaping @MainActor () -> Void) -> Action {
        Action(
            isOn ? "unsave" : "save", help: isOn ? "take off the watchlist" : "add to the watchlist", perform: perform)
    }
}
