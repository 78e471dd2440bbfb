import Feeds
import FoundationEssentials
import Providers
import ViewModels

/// What a movie's page has below its summary. Whatever leads somewhere is a row that can be selected.
@MainActor
struct MoviePage {
    private static let castLimit: Int = 8

    let details: MovieDetails
    /// The country that the offers are for.
    let country: String
    let router: Router
    let now: Date

    private var movie: Movie { details.movie }

    func add(to prose: inout Prose) {
        prose.addGap()
        addEpisodes(to: &prose)
        addPeople(to: &prose)
        addGenresAndTrailer(to: &prose)
        addOffers(to: &prose)
        addSeasons(to: &prose)
        addSimilar(to: &prose)
    }

    private func addEpisodes(to prose: inout Prose) {
        guard let run = details.run else { return }
        for (label, episode) in [("Next", run.nextEpisode), (run.hasEnded ? "Ended" : "Latest", run.lastEpisode)] {
            guard let episode else { continue }
            let day = Line(episode.airDate?.nearDay(at: now) ?? "", style: episode == run.nextEpisode ? .accent : .dim)
            let season = run.seasons.first { $0.number == episode.season }
            prose.addFact(label, [Line(episode.fullTitle), day].dotted, action: season.map { open($0, in: run) })
        }
    }

    private func addPeople(to prose: inout Prose) {
        let label = movie.kind == .series ? "Creator" : "Director"
        for (index, director) in details.directors.enumerated() {
            prose.addFact(index == 0 ? label : "", Line(director.name), action: open(director))
        }
        for (index, role) in details.cast.prefix(Self.castLimit).enumerated() {
            let line = Line(role.actor.name) + Line(role.character.map { " as \($0)" } ?? "", style: .dim)
            prose.addFact(index == 0 ? "Cast" : "", line, action: open(role.actor))
        }
    }

    private func addGenresAndTrailer(to prose: inout Prose) {
        if let route = Route.genres(in: movie) {
            let names = Line(movie.genres.joined(separator: ", "))
            prose.addFact("Genres", names, action: router.action("more of it", to: route))
        }
        if let trailer = details.trailer {
            let play = router.action("play", to: .trailer(of: movie))
            prose.addFact("Trailer", Line(trailer.text, style: .link), action: play)
        }
    }

    private func addOffers(to prose: inout Prose) {
        guard let offers = details.offers else { return }
        prose.addHeading("Where to watch")
        for offer in offers {
            prose.addFact(offer.kind.title, Line(offer.providers.joined(separator: ", ")))
        }
        let note = offers.isEmpty ? "JustWatch lists no offers" : "From JustWatch"
        prose.add(Line("\(note) (\(DisplayNames.country(country)))", style: .dim))
    }

    private func addSeasons(to prose: inout Prose) {
        guard let run = details.run, !run.seasons.isEmpty else { return }
        prose.addHeading("Seasons")
        for season in run.seasons {
            let line = Line(season.title).padded(to: 12) + Line(season.facts, style: .dim)
            prose.add(rows: [line], action: open(season, in: run))
        }
    }

    private func addSimilar(to prose: inout Prose) {
        guard !details.similar.isEmpty else { return }
        prose.addHeading("Similar \(movie.kind.plural)")
        let titleWidth = min(details.similar.map(\.title.columns).max() ?? 0, prose.width / 2)
        let neighbours = MovieNeighbours(details.similar)
        for other in details.similar {
            let line = Line(other.title).truncated(to: titleWidth).padded(to: titleWidth + 2) + other.shortFacts
            prose.add(rows: [line], action: router.action("details", to: .movie(other, among: neighbours)))
        }
    }

    private func open(_ person: Person) -> Action {
        router.action("their titles", to: .related(.person(person)))
    }

    private func open(_ season: SeriesRun.Season, in run: SeriesRun) -> Action {
        router.action("episodes", to: .season(season, among: run.seasons, of: movie))
    }
}

extension Route {
    /// The list of a movie's only genre, or the choice among several.
    static func genres(in movie: Movie) -> Route? {
        let genres = movie.knownGenres
        return genres.count > 1 ? .genres(of: movie) : genres.first.map { .genre($0, of: movie.kind) }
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
