import Feeds
import FoundationEssentials

/// Movies as Letterboxd imports them.
package struct LetterboxdCSV {
    private let hasViewings: Bool

    /// Only the seen list has the columns for a rating and a day, by which an import knows it again.
    package init(hasViewings: Bool) {
        self.hasViewings = hasViewings
    }

    package var header: String {
        CSV.line(
            of: ["Title", "Year", "imdbID", "tmdbID", "LetterboxdURI"] + (hasViewings ? ["Rating", "WatchedDate"] : []))
    }

    /// Letterboxd trusts an id over a title, and takes TMDb's number for a movie's. So a guess and a series have none.
    package func line(for entry: MovieEntry) -> String {
        let (movie, isSure) = (entry.movie, entry.match != .doubtful)
        let identity = [
            movie.title, movie.year?.description, isSure ? movie.imdbID : nil,
            isSure && movie.kind == .movie ? movie.tmdbID?.description : nil,
            movie.link.flatMap { MovieFile.isLetterboxd($0) ? $0.text : nil },
        ]
        let stars = entry.viewing?.rating.map { "\($0 / 2)" + ($0.isMultiple(of: 2) ? "" : ".5") }
        return CSV.line(of: (identity + (hasViewings ? [stars, entry.viewing?.day?.isoDay] : [])).map { $0 ?? "" })
    }
}
