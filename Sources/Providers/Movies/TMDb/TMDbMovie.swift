import Feeds
import FoundationEssentials

/// A movie or a series as TMDb sends it, in a list or at the head of its details. A series has a name for a title.
struct TMDbMovie: Decodable {
    private enum CodingKeys: String, CodingKey {
        case id, title, name, overview, genres
        case originalTitle = "original_title"
        case originalName = "original_name"
        case releaseDate = "release_date"
        case firstAirDate = "first_air_date"
        case posterPath = "poster_path"
        case genreIDs = "genre_ids"
        case voteAverage = "vote_average"
        case voteCount = "vote_count"
    }

    struct Genre: Decodable {
        @Lenient var id: Int?
        let name: String
    }

    let movie: Movie

    init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        func value<Value: Decodable>(_ key: CodingKeys, as type: Value.Type = String.self) -> Value? {
            try? fields.decodeIfPresent(type, forKey: key)
        }
        let number = try fields.decode(UInt.self, forKey: .id)
        let kind: Movie.Kind = fields.contains(.title) ? .movie : .series
        let title = try fields.decode(String.self, forKey: kind == .movie ? .title : .name).plainLine
        let original = value(kind == .movie ? .originalTitle : .originalName)?.plainLine
        let date = value(kind == .movie ? .releaseDate : .firstAirDate)
        let votes = value(.voteCount, as: UInt32.self)

        // Details name genres in the user's language, and a filter knows them in English.
        let named = value(.genres, as: Rows<Genre>.self)?.all.compactMap {
            $0.id.flatMap(TMDbGenres.name) ?? $0.name.plainLine
        }
        var movie = Movie(
            id: Movie.id(ofTMDb: number, kind: kind), kind: kind, title: title ?? original ?? "",
            year: date.flatMap(Self.year), releaseDate: date.flatMap(Date.init(isoDay:)),
            rating: Self.rating(value(.voteAverage, as: Double.self), votes: votes), votes: votes.map { Int($0) },
            genres: named ?? value(.genreIDs, as: [Int].self)?.compactMap(TMDbGenres.name) ?? [],
            synopsis: value(.overview)?.plainLine,
            poster: value(.posterPath)?.nonEmpty.map { WebAddress(host: "image.tmdb.org", path: "/t/p/w342" + $0) },
            link: WebAddress(host: "www.themoviedb.org", path: "/\(kind.tmdbName)/\(number)"))
        movie.originalTitle = original == movie.title ? nil : original
        self.movie = movie
    }

    static func year(of date: String) -> Int? {
        let digits = date.cut(at: "-").before
        return digits.count == 4 ? Int(digits) : nil
    }

    /// A movie that nobody has voted on has an average of zero.
    private static func rating(_ average: Double?, votes: UInt32?) -> Double? {
        guard let average, average > 0, average <= 10, votes != 0 else { return nil }
        return average
    }
}

extension Movie.Kind {
    var tmdbName: String { self == .movie ? "movie" : "tv" }
}
