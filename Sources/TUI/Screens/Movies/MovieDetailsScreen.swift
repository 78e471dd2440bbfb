import FoundationEssentials
import Providers
import Reactive
import ViewModels

/// One movie. What the list knew is shown at once, and the rest when it arrives.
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
        case .refresh: Action(viewModel.error == nil ? nil : "try again") { [viewModel] in viewModel.reload() }
        case .save: .toggleWatchlist(isOn: viewModel.isOnWatchlist) { [viewModel] in viewModel.toggleWatchlist() }
        default: pager.action(for: command) ?? router.action(for: command, on: viewModel.movie)
        }
    }

    private func prose(beside poster: Figure?, width: Int, now: Date) -> Prose {
        var prose = Prose(
            viewModel.movie, details: viewModel.details, poster: poster, isKept: viewModel.isOnWatchlist, width: width)
        if let details = viewModel.details {
            addPeople(of: details, to: &prose)
            addOffers(of: details, to: &prose)
            addSimilar(to: details, to: &prose)
        } else if let error = viewModel.error {
            prose.addGap()
            prose.add(error, now: now)
        }
        return prose
    }

    private func addPeople(of details: MovieDetails, to prose: inout Prose) {
        prose.addGap()
        prose.addFact("Director", Line(details.directors.joined(separator: ", ")))
        for (index, role) in details.cast.prefix(6).enumerated() {
            let character = role.character.map { " as \($0)" } ?? ""
            prose.addFact(index == 0 ? "Cast" : "", Line(role.actor) + Line(character, style: .dim))
        }
        if let trailer = details.trailer {
            let watch = router.action("watch", to: .browser(trailer))
            prose.addFact("Trailer", Line(trailer.text, style: .link), action: watch)
        }
    }

    private func addOffers(of details: MovieDetails, to prose: inout Prose) {
        guard let offers = details.offers else { return }
        prose.addHeading("Where to watch")
        for offer in offers {
            prose.addFact(offer.kind.title, Line(offer.providers.joined(separator: ", ")))
        }
        let country = DisplayNames.country(viewModel.country)
        let note = offers.isEmpty ? "JustWatch lists no offers" : "From JustWatch"
        prose.add(Line("\(note) (\(country))", style: .dim))
    }

    private func addSimilar(to details: MovieDetails, to prose: inout Prose) {
        guard !details.similar.isEmpty else { return }
        prose.addHeading("Similar movies")
        let titleWidth = min(details.similar.map(\.title.columns).max() ?? 0, prose.width / 2)
        for movie in details.similar {
            let line = Line(movie.title).truncated(to: titleWidth).padded(to: titleWidth + 2) + movie.shortFacts
            let open = router.action("details", to: .movie(movie))
            prose.add(rows: [line], action: open)
        }
    }
}

extension MovieDetails.Offer.Kind {
    fileprivate var title: String {
        switch self {
        case .stream: "Stream"
        case .free: "Free"
        case .rent: "Rent"
        case .buy: "Buy"
        }
    }
}
