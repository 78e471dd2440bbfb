import Feeds
import FoundationEssentials
import Providers
import ViewModels

/// Movies in a list, or as a wall of posters.
@MainActor
struct MoviesPresenter: ListPresenter {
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
        let mark = Line.savedMark(if: viewModel.isOnWatchlist(movie))
        return layout.lines(title: movie.title, facts: Line(movie.shortFacts, style: .dim) + mark)
    }

    func picture(of movie: Movie) -> (address: WebAddress?, aspect: Double)? { (movie.poster, Movie.posterAspect) }

    func tile(for movie: Movie) -> Tile {
        let facts = [movie.year.map(String.init), movie.score].dotted
        let mark = Line.savedMark(if: viewModel.isOnWatchlist(movie))
        return Tile(picture: movie.poster, title: movie.title, facts: Line(facts, style: .dim) + mark)
    }

    func preview(of movie: Movie, figure: Figure?, width: Int, now: Date) -> Prose {
        Prose(movie, details: nil, poster: figure, isKept: viewModel.isOnWatchlist(movie), width: width)
    }

    func action(for command: KeyCommand, on movie: Movie?) -> Action? {
        switch (command, movie) {
        case (.toggleWall, _):
            Action(viewModel.showsPosters ? "list" : "posters") { viewModel.showsPosters.toggle() }
        case (.open, let movie?):
            router.action("details", to: .movie(movie))
        case (.save, let movie?):
            Action(viewModel.isOnWatchlist(movie) ? "unsave" : "save") { viewModel.toggleWatchlist(movie) }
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
        command == .searchNews ? action("news", to: .newsSearch(movie.title)) : action(for: command, link: movie.link)
    }
}
