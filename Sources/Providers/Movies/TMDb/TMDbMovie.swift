import Feeds
import FoundationEssentials

/// A movie as TMDb sends it, in a list or at the head of its details.
struct TMDbMovie: Decodable {
    private enum CodingKeys: String, CodingKey {
        case id, title, overview, genres
        case originalTitle = "original_title"
        case releaseDate = "release_date"
        case posterPath = "poster_path"
        case genreIDs = "genre_ids"
        case voteAverage = "vote_average"
        case voteCount = "vote_count"
    }

    struct Genre: Decodable {
        let name: String
    }

    /// Lists give genres by number. The numbers are fixed, so knowing them saves a request before the first row.
    private static let genreNames: [Int: String] = [
        12: "Adventure", 14: "Fantasy", 16: "Animation", 18: "Drama", 27: "Horror", 28: "Action", 35: "Comedy",
        36: "History", 37: "Western", 53: "Thriller", 80: "Crime", 99: "Documentary", 878: "Science Fiction",
        9648: "Mystery", 10402: "Music", 10749: "Romance", 10751: "Family", 10752: "War", 10770: "TV Movie",
    ]

    let id: UInt
    let title: String
    @Lenient var originalTitle: String?
    @Lenient var overview: String?
    @Lenient var releaseDate: String?
    @Lenient var posterPath: String?
    @Lenient var genreIDs: [Int]?
    @Lenient var genres: Rows<Genre>?
    @Lenient var voteAverage: Double?
    @Lenient var voteCount: UInt32?

    var movie: Movie {
        Movie(
            id: String(id), title: title.plainLine ?? originalTitle?.plainLine ?? "", year: year,
            releaseDate: releaseDate.flatMap(Date.init(releaseDay:)), rating: rating,
            votes: voteCount.map { Int($0) }, genres: genreList, synopsis: overview?.plainLine,
            poster: posterPath?.nonEmpty.map { WebAddress(host: "image.tmdb.org", path: "/t/p/w342" + $0) },
            link: WebAddress(host: "www.themoviedb.org", path: "/movie/\(id)"))
    }

    private var year: Int? {
        guard let digits = releaseDate?.cut(at: "-").before, digits.count == 4 else { return nil }
        return Int(digits)
    }

    /// A movie that nobody has voted on has an average of zero.
    private var rating: Double? {
        guard let voteAverage, voteAverage > 0, voteAverage <= 10, voteCount != 0 else { return nil }
        return voteAverage
    }

    private var genreList: [String] {
        genres?.all.compactMap(\.name.plainLine) ?? genreIDs?.compactMap { Self.genreNames[$0] } ?? []
    }
}
