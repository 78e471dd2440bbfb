import Feeds
import FoundationEssentials
import Providers
import ViewModels

/// How any list of movies looks, as rows or as a wall of posters.
@MainActor
protocol MovieListPresenter: ListPresenter where Row == Movie, ViewModel: MovieListViewModel<Choice> {
    var router: Router { get }

    /// What this list alone has to say of a movie, such as the part that somebody played in it.
    func remark(on movie: Movie) -> String?
}

extension MovieListPresenter {
    var gridAspect: Double? { viewModel.showsPosters ? Movie.posterAspect : nil }
    var queryField: QueryFieldViewModel? { viewModel.queryField }

    /// The first thing that the user should know of the rows.
    var caveat: String? { (viewModel.omissions + viewModel.caveats).first }

    func lines(for movie: Movie, in layout: RowLayout) -> [Line] {
        MovieLines(movie: movie, marks: viewModel.marks, remark: remark(on: movie), layout: layout).lines
    }

    func picture(of movie: Movie) -> (address: WebAddress?, aspect: Double)? { (movie.poster, Movie.posterAspect) }

    func tile(for movie: Movie) -> Tile {
        if viewModel.marks.ownEntry(of: movie)?.match == .doubtful {
            return Tile(picture: movie.poster, title: movie.title, facts: Line("doubtful", style: .italic))
        }
        let facts = [
            Line(movie.year.map(String.init) ?? "", style: .dim), Line(movie.score ?? "", style: movie.scoreStyle),
        ]
        return Tile(
            picture: movie.poster, title: movie.title,
            facts: facts.dotted + viewModel.marks.badges(of: movie, isBrief: true))
    }

    func preview(of movie: Movie, figure: Figure?, width: Int, now: Date) -> Prose {
        Prose(movie, marks: viewModel.marks, aside: remark(on: movie), poster: figure, width: width)
    }

    /// The keys that every list of movies takes.
    func listAction(for command: KeyCommand, on movie: Movie?) -> Action? {
        switch command {
        case .toggleWall:
            let isWall = viewModel.showsPosters
            return Action(isWall ? "list" : "posters", help: isWall ? "show a list" : "show posters") {
                viewModel.showsPosters.toggle()
            }
        case .filter:
            return Action("filter", help: "filter and sort") { router.go(to: .form(viewModel.makeFilterForm())) }
        default:
            return movie.flatMap { router.action(for: command, on: $0, among: viewModel.neighbours, marker: viewModel) }
        }
    }
}
