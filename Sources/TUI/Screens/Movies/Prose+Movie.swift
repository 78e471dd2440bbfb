import Feeds
import Providers

extension Prose {
    /// The top of a movie's page, which is also its preview.
    init(_ movie: Movie, details: MovieDetails?, poster: Figure?, isKept: Bool, width: Int) {
        self.init(width: width, beside: poster) { $0.addSummary(of: movie, details: details, isKept: isKept) }
    }

    private mutating func addSummary(of movie: Movie, details: MovieDetails?, isKept: Bool) {
        let runtime = details?.runtimeMinutes?.asHoursAndMinutes
        let facts = [movie.year.map(String.init), runtime, movie.genres.joined(separator: ", ")].dotted
        add(Line(movie.title, style: .bold) + .savedMark(if: isKept))
        if !facts.isEmpty { add(Line(facts, style: .dim)) }
        add(Self.ratingBar(for: movie))
        addParagraph(details?.tagline, style: .italic)
        addParagraph(movie.synopsis)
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

extension Movie {
    static let posterAspect: Double = 2 / 3
    /// The rating to one decimal place.
    var score: String? { rating.map { String(($0 * 10).rounded() / 10) } }

    /// A good rating is green, a fair one yellow and a poor one orange.
    var scoreStyle: Style {
        switch rating ?? 0 {
        case 7.45...: Style(foreground: .green)
        case 5.95...: Style(foreground: .yellow)
        default: Style(foreground: .orange)
        }
    }

    var shortFacts: Line {
        [
            Line(year.map(String.init) ?? "", style: .dim), Line(score.map { "\($0)/10" } ?? "", style: scoreStyle),
            Line(genres.prefix(2).joined(separator: ", "), style: .dim),
        ].dotted
    }
}
