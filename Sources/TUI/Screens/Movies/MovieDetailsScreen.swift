import Providers
import Reactive
import ViewModels

/// One movie. What the list knew is shown at once, and the rest when it arrives.
@MainActor
final class MovieDetailsScreen: Screen {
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
        frame.drawRule(in: area.removeTop(1))
        area.removeTop(area.height > 12 ? 1 : 0)
        let column = Pager.column(in: area)

        let movie = viewModel.movie
        let room = FigureRoom(for: [movie.poster], maximumRows: min(16, column.height - 4), in: frame.pictures)
        let poster = room.figure(movie.poster, aspect: Movie.posterAspect, columns: column.width / 3)
        var prose = Prose(
            movie, details: viewModel.details, poster: poster, isKept: viewModel.isOnWatchlist, width: column.width)
        if let details = viewModel.details {
            addPeople(of: details, to: &prose)
            addOffers(of: details, to: &prose)
            addSimilar(to: details, to: &prose)
        } else if let error = viewModel.error {
            prose.addGap()
            prose.add(error, now: frame.now)
        }
        pager.draw(prose, in: column, on: &frame)
    }

    func action(for command: KeyCommand) -> Action? {
        switch command {
        case .refresh: Action(viewModel.error == nil ? nil : "try again") { [viewModel] in viewModel.reload() }
        case .save: Action(viewModel.isOnWatchlist ? "unsave" : "save") { [viewModel] in viewModel.toggleWatchlist() }
        default: pager.action(for: command) ?? router.action(for: command, on: viewModel.movie)
        }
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
        for movie in details.similar {
            let line = Line(movie.title) + Line("  \(movie.shortFacts)", style: .dim)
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
