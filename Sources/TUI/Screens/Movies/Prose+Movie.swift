import Feeds
import FoundationEssentials
import Providers
import ViewModels

extension Prose {
    /// The top of a movie's page, which is also its preview. Only a page has `listed`, which is the movie as its list
    /// has it. `aside` is a tagline or the like.
    init(_ movie: Movie, listed: Movie? = nil, marks: MovieMarks, aside: String?, poster: Figure?, width: Int) {
        self.init(width: width, beside: poster) { prose in
            prose.addTitle(of: movie, isOnWatchlist: marks.isOnWatchlist(listed ?? movie))
            // A page has the offers in full.
            if listed == nil, let streamers = movie.streamers, !streamers.isEmpty {
                prose.add(Line("On \(streamers.joined(separator: ", ")) (JustWatch)", style: .dim), limit: 2)
            }
            if let viewing = marks.viewing(of: listed ?? movie) { prose.add(Self.line(of: viewing)) }
            prose.addParagraph(marks.entry(for: listed ?? movie).flatMap(Self.doubt), style: .accent)
            prose.addParagraph(aside, style: .italic)
            prose.addParagraph(movie.synopsis)
        }
    }

    private mutating func addTitle(of movie: Movie, isOnWatchlist: Bool) {
        let facts = [
            movie.year.map(String.init), movie.kind == .series ? "series" : nil,
            movie.runtimeMinutes?.asHoursAndMinutes, movie.genres.joined(separator: ", "),
        ]
        add(Line(movie.title, style: .bold) + .savedMark(if: isOnWatchlist))
        if !facts.dotted.isEmpty { add(Line(facts.dotted, style: .dim)) }
        if !movie.providerIDs.isEmpty { add(Self.ratingBar(for: movie)) }
    }

    private static func line(of viewing: MovieEntry.Viewing) -> Line {
        let facts = [
            viewing.day.map { "Seen on \($0.writtenDay)" } ?? "Seen", viewing.rating.map { "you gave it \($0)/10" },
        ]
        return Line("✓ ", style: .accent) + Line(facts.dotted)
    }

    private static func doubt(about entry: MovieEntry) -> String? {
        switch entry.match {
        case .doubtful where entry.guess == entry.movie.fullTitle:
            "A doubtful match: this is one of several with the title and the year that you imported."
        case .doubtful: "A doubtful match: you imported \(entry.movie.fullTitle), and this is \(entry.guess ?? "")."
        case .waiting where entry.isByTitle: "Imported, and still to be matched."
        case .notFound, .declined: "Imported, and not matched."
        case .waiting, .sure, nil: nil
        }
    }

    private static func ratingBar(for movie: Movie) -> Line {
        guard let rating = movie.rating, let score = movie.score else { return Line("Not rated yet", style: .dim) }
        let filled = (1...10).count { Double($0) <= rating.rounded() }
        let votes = movie.votes.map { "  \($0.counting("vote"))" } ?? ""
        return Line([
            Span(String(repeating: "━", count: filled), style: movie.scoreStyle),
            Span(String(repeating: "─", count: 10 - filled), style: .rule),
            Span(" \(score)", style: .bold),
            Span(votes, style: .dim),
        ])
    }
}
