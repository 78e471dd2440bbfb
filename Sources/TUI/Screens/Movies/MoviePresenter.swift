import Feeds
import Foundation
import ViewModels

/// Movies in a list.
@MainActor
struct MoviePresenter: ListPresenter {
    let model: ListModel<MovieShelf>
    let context: ScreenContext

    var wording: ListWording {
        ListWording(
            singular: "movie", plural: "movies", searchPrompt: "Search movies",
            whenEmpty: "No movies here. Press → for another list, or / to search.")
    }

    func title(of list: MovieList) -> String { list.title }

    func lines(for movie: Movie, in setting: RowSetting) -> [Line] {
        setting.lines(title: movie.title, facts: movie.shortFacts)
    }

    func preview(of movie: Movie, width: Int, now: Date) -> Prose {
        Prose(movie, details: nil, width: width)
    }

    func action(for command: Command, on movie: Movie?) -> Action? {
        guard command == .open, let movie else { return context.action(for: command, link: movie?.link) }
        return Action("details") { context.navigator.push(MovieScreen(movie, context: context)) }
    }
}
