import Feeds
import FoundationEssentials
import Providers
import ViewModels

/// The Movies tab, or the movies of a genre that a page has led to.
@MainActor
struct MoviesPresenter: MovieListPresenter {
    let viewModel: MoviesViewModel
    let router: Router
    /// The query that a page opened the list with. Going back from that leads to the page.
    var openingQuery: String?

    var wording: ListWording {
        guard case .own(let list) = viewModel.choice else {
            let kind = viewModel.kind
            return ListWording(
                singular: kind.rawValue, plural: kind.plural, searchPrompt: "Search \(kind.plural)",
                whenEmpty: (
                    "No \(kind.plural) here.", "Press \(.nextChoice) for another list, or \(.search) to search."
                ),
                note: caveat)
        }
        return ListWording(
            singular: "title", plural: "titles", searchPrompt: "Search \(list.phrase)",
            whenEmpty: list == .watchlist
                ? ("Nothing on the watchlist yet.", "Press \(.save) on any movie.")
                : ("Nothing is marked as seen yet.", "Press \(.toggleRead) on any movie, or run newsreel import."),
            note: caveat)
    }

    func title(of choice: MoviesViewModel.Choice) -> String {
        switch choice {
        case .list(let list): list.title
        case .own(.watchlist): "Watchlist"
        case .own(.seen): "Seen"
        }
    }

    func remark(on movie: Movie) -> String? { nil }

    func action(for command: KeyCommand, on movie: Movie?) -> Action? {
        switch command {
        case .back where viewModel.query == openingQuery:
            router.action("back", to: .back)
        case .switchKind:
            Action(viewModel.kind == .movie ? "series" : "movies") { viewModel.switchKind() }
        default:
            listAction(for: command, on: movie)
        }
    }
}
