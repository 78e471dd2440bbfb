import FoundationEssentials
import Providers
import Reactive
import ViewModels

/// One movie or series. What the list knew is shown at once, and the rest when it arrives.
@MainActor
final class MovieDetailsScreen: Screen {
    private static let narrowestWithPosterApart: Int = 104
    private static let widestPoster: Int = 66
    private static let gutter: Int = 5

    private let viewModel: MovieDetailsViewModel
    private let router: Router
    private let pager: Pager = Pager()

    init(_ viewModel: MovieDetailsViewModel, router: Router) {
        self.viewModel = viewModel
        self.router = router
    }

    var changes: AnyPublisher<Void, Never> { viewModel.changes }

    var status: ScreenStatus {
        ScreenStatus(
            activity: viewModel.isLoading ? "Loading details" : nil, error: viewModel.error,
            date: viewModel.answer?.date,
            credits: [viewModel.credit], position: pager.position)
    }

    func draw(in area: Rect, on frame: inout Frame) {
        var area = area
        area.removeTop(area.height > 12 ? 1 : 0)
        let movie = viewModel.movie
        let isWide = area.width >= Self.narrowestWithPosterApart
        let room = FigureRoom(
            for: [movie.poster], maximumRows: isWide ? area.height - 1 : min(16, area.height * 3 / 5),
            in: frame.pictures)

        var column = Pager.column(in: area)
        let posterWidth =
            isWide ? min(area.width - column.width - 2 * Self.gutter, Self.widestPoster) : column.width / 3
        let poster = room.figure(movie.poster, aspect: Movie.posterAspect, columns: posterWidth)
        // A wide window has the poster large, and it stays in view while the text scrolls.
        if isWide, let poster {
            column = area.centered(Size(width: poster.size.width + Self.gutter + column.width, height: area.height))
            frame.draw(poster, x: column.x, y: column.y, clippedTo: area)
            column.removeLeft(poster.size.width + Self.gutter)
        }
        pager.draw(prose(beside: isWide ? nil : poster, width: column.width, now: frame.now), in: column, on: &frame)
    }

    func action(for command: KeyCommand) -> Action? {
        switch command {
        case .refresh: .reload(viewModel)
        case .open: pager.action(for: .open)
        case .nextArticle where viewModel.neighbours != nil:
            Action("next, previous", help: "next, previous in the list") { [self] in turn(by: 1) }
        case .previousArticle where viewModel.neighbours != nil: Action { [self] in turn(by: -1) }
        case .play:
            router.action(viewModel.details?.trailer == nil ? nil : "trailer", to: .trailer(of: viewModel.movie))
        case .showSimilar: router.action("similar", to: .related(.similar(to: viewModel.movie)))
        case .filter:
            Route.genres(in: viewModel.movie).map { route in
                Action("genre", help: "more of a genre") { [router] in router.go(to: route) }
            }
        case .save, .toggleRead, .edit: router.action(for: command, on: viewModel.listed, among: nil, marker: viewModel)
        default:
            pager.action(for: command)
                ?? router.action(for: command, on: viewModel.movie, among: nil, marker: viewModel)
        }
    }

    /// The next movie takes this one's place, so that going back leads to the list.
    private func turn(by offset: Int) {
        guard let movie = viewModel.turn(by: offset) else { return }
        router.go(to: .back)
        router.go(to: .movie(movie, among: viewModel.neighbours))
    }

    private func prose(beside poster: Figure?, width: Int, now: Date) -> Prose {
        var prose = Prose(
            viewModel.movie, listed: viewModel.listed, marks: viewModel.marks, aside: viewModel.details?.tagline,
            poster: poster, width: width)
        if let details = viewModel.details {
            MoviePage(details: details, country: viewModel.country, router: router, now: now).add(to: &prose)
        } else if let error = viewModel.error {
            prose.addGap()
            prose.add(error, now: now)
        }
        return prose
    }
}
