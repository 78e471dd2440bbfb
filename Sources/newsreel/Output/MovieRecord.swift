import Feeds
import FoundationEssentials
import Providers
import TUI

/// A movie as a command prints it. One from the user's own lists says more.
struct MovieRecord: Record {
    private let entry: MovieEntry
    private let list: OwnList?

    init(_ entry: MovieEntry, on list: OwnList? = nil) {
        self.entry = entry
        self.list = list
    }

    private var movie: Movie { entry.movie }

    /// A row that was imported by its title goes by a provider's id once it is sure to have one.
    private var id: String {
        guard entry.isByTitle, entry.match == .sure else { return movie.printedID }
        return movie.tmdbID?.description ?? movie.imdbID ?? movie.id
    }

    var json: JSONObject {
        let common: JSONObject = [
            "title": movie.title, "year": movie.year, "rating": movie.rating, "id": id, "kind": movie.kind.rawValue,
            "link": movie.link?.text, "genres": JSONList(elements: movie.genres),
        ]
        guard list != nil else { return common }
        let own =
            common + [
                "runtime": movie.runtimeMinutes,
                "match": (entry.match == .declined ? .notFound : entry.match)?.rawValue,
                "guess": entry.guess,
            ]
        guard let viewing = entry.viewing else { return own }
        return own + [
            "my_rating": viewing.rating, "seen_on": viewing.day?.isoDay, "marked_on": viewing.markDay?.isoDay,
        ]
    }

    /// These have no room to call a guess one, so they leave it out.
    var columns: [String?] {
        var entry = entry
        if entry.match == .doubtful { entry.setMatch(nil, as: .notFound) }
        let (movie, viewing) = (entry.movie, entry.viewing)
        let common = [movie.title, movie.year?.description, movie.roundedRating?.description, movie.link?.text]
        return list == .seen ? common + [viewing?.rating?.description, viewing?.day?.isoDay] : common
    }

    var csv: String { LetterboxdCSV(hasViewings: list == .seen).line(for: entry) }

    func card(now: Date) -> Card {
        let facts = [
            movie.year?.description, movie.kind == .series ? "series" : nil, movie.roundedRating.map { "\($0)/10" },
            movie.genres.joined(separator: ", ").nonEmpty, entry.viewing?.rating.map { "you gave it \($0)/10" },
            entry.doubt,
        ]
        return Card(title: movie.title, facts: facts, link: movie.link)
    }
}
