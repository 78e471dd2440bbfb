import Feeds
import FoundationEssentials
import Providers
import ViewModels

/// Asks which of a movie's genres to see more of.
@MainActor
struct GenresDialog: DialogPresenter {
    let isNumbered: Bool = true
    let movie: Movie
    let router: Router

    var title: String { "More \(movie.kind.plural) of a genre" }

    var items: [DialogItem] {
        movie.knownGenres.enumerated().map { index, genre in
            DialogItem(id: genre.rawValue, title: Line("\(index + 1)  ", style: .dim) + Line(genre.title)) { command in
                guard command == .open else { return nil }
                return Action("list") {
                    router.go(to: .closeDialog)
                    router.go(to: .genre(genre, of: movie.kind))
                }
            }
        }
    }
}
