import Feeds
import Providers
import Reactive
import ViewModels

/// One movie. What the list knew is shown at once, and the rest when it arrives.
@MainActor
final class MovieDetailsScreen: Screen {
    private let listed: Movie
    private let model: DetailViewModel<MovieDetails>
    private let context: ScreenContext
    private let pager: Pager = Pager()

    init(_ movie: Movie, context: ScreenContext) {
        listed = movie
        model = context.services.details(of: movie)
        self.context = context
    }

    private var movie: Movie { model.value?.movie ?? listed }

    var changes: AnyPublisher<Void, Never> { model.changes.merge(with: context.services.watchlist.changes) }

    var status: Status {
        Status(
            activity: model.isLoading ? "Loading details" : nil, error: model.error, date: model.answer?.date,
            credits: [context.services.movieProvider.service], position: pager.position)
    }

    func draw(in area: Rect, on frame: inout Frame) {
        var area = area
        frame.drawRule(in: area.removeTop(1))
        area.removeTop(area.height > 12 ? 1 : 0)
        let column = Pager.column(in: area)

        let isKept = context.services.watchlist.contains(listed)
        let room = FigureRoom(for: [movie.poster], maximumRows: min(16, column.height - 4), in: frame.pictures)
        let poster = room.figure(movie.poster, aspect: Movie.posterAspect, columns: column.width / 3)
        var prose = Prose(movie, details: model.value, poster: poster, isKept: isKept, width: column.width)
        if let details = model.value {
            addPeople(of: details, to: &prose)
            addOffers(of: details, to: &prose)
            addSimilar(to: details, to: &prose)
        } else if let error = model.error {
            prose.addGap()
            prose.add(error, now: frame.now)
        }
        pager.draw(prose, in: column, on: &frame)
    }

    func action(for command: KeyCommand) -> Action? {
        if command == .refresh { return Action(model.error == nil ? nil : "try again") { [model] in model.reload() } }
        return pager.action(for: command) ?? context.action(for: command, on: command == .save ? listed : movie)
    }

    private func addPeople(of details: MovieDetails, to prose: inout Prose) {
        prose.addGap()
        prose.addFact("Director", Line(details.directors.joined(separator: ", ")))
        for (index, role) in details.cast.prefix(6).enumerated() {
            let character = role.character.map { " as \($0)" } ?? ""
            prose.addFact(index == 0 ? "Cast" : "", Line(role.actor) + Line(character, style: .dim))
        }
        if let trailer = details.trailer {
            let watch = Action("watch") { [context] in context.navigator.links.open(trailer) }
            prose.addFact("Trailer", Line(trailer.text, style: .link), action: watch)
        }
    }

    private func addOffers(of details: MovieDetails, to prose: inout Prose) {
        guard let offers = details.offers else { return }
        prose.addHeading("Where to watch")
        for offer in offers {
            prose.addFact(offer.kind.title, Line(offer.providers.joined(separator: ", ")))
        }
        let country = Names.country(context.services.region.country)
        let note = offers.isEmpty ? "JustWatch lists no offers" : "From JustWatch"
        prose.add(Line("\(note) (\(country))", style: .dim))
    }

    private func addSimilar(to details: MovieDetails, to prose: inout Prose) {
        guard !details.similar.isEmpty else { return }
        prose.addHeading("Similar movies")
        for movie in details.similar {
            let line = Line(movie.title) + Line("  \(movie.shortFacts)", style: .dim)
            let open = Action("details") { [context] in
                context.navigator.push(MovieDetailsScreen(movie, context: context))
            }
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
