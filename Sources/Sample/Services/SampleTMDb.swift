import Feeds
import FoundationEssentials

/// The movies, in the shapes of TMDb v3.
struct SampleTMDb: SampleService {
    /// A request for details names no country: TMDb answers for all, and the client picks its own.
    private static let countries: [Substring] = """
        AE AR AT AU BE BG BR CA CH CL CN CO CZ DE DK EE EG ES FI FR GB GR HK HR HU ID IE IL IN IS IT JP \
        KE KR LT LV MA MX MY NG NL NO NZ PE PH PK PL PT RO RS RU SA SE SG SI SK TH TR TW UA US VE VN ZA
        """.split(separator: " ")

    static let host: String = "api.themoviedb.org"

    let now: Date

    func document(at path: String, query: [String: String]) -> SampleDocument? {
        answer(at: path, query: query).flatMap(SampleDocument.init(json:))
    }

    private func answer(at path: String, query: [String: String]) -> JSONObject? {
        let paging = Paging(page: query["page"])
        switch path {
        case "/3/movie/now_playing": return page(of: SampleMovie.nowPlaying, paging)
        case "/3/movie/popular": return page(of: SampleMovie.popular, paging)
        case "/3/movie/upcoming": return page(of: SampleMovie.upcoming, paging)
        case "/3/movie/top_rated": return page(of: SampleMovie.topRated, paging)
        case "/3/search/movie":
            let search = SampleSearch(query["query"] ?? "")
            return page(of: SampleMovie.all.filter { search.matches($0.title) }, paging)
        default:
            return SampleMovie.all.first { path == "/3/movie/\($0.id)" }.map(details)
        }
    }

    private func page(of movies: [SampleMovie], _ paging: Paging) -> JSONObject {
        [
            "page": paging.page,
            "results": paging.rows(of: movies).map(row),
            "total_pages": paging.pageCount(forRows: movies.count),
            "total_results": movies.count,
        ]
    }

    private func row(_ movie: SampleMovie) -> JSONObject {
        [
            "id": movie.id,
            "title": movie.title,
            "original_title": movie.title,
            "original_language": "en",
            "overview": movie.synopsis,
            "release_date": String(movie.releaseDate(now: now).iso8601.prefix { $0 != "T" }),
            "poster_path": "/\(movie.id).jpg",
            "backdrop_path": JSONObject.null,
            "genre_ids": movie.genres.map(\.tmdbID),
            "popularity": movie.popularity,
            "vote_average": movie.rating ?? 0,
            "vote_count": movie.votes,
            "adult": false,
            "video": false,
        ]
    }

    private func details(_ movie: SampleMovie) -> JSONObject {
        var details = row(movie)
        details["genre_ids"] = nil
        details["genres"] = movie.genres.map(genre)
        details["tagline"] = movie.tagline
        details["runtime"] = movie.runtimeMinutes
        details["status"] = movie.isReleased ? "Released" : "Post Production"
        details["homepage"] = movie.link
        details["credits"] = credits(movie)
        details["videos"] = ["results": [trailer(movie)]]
        details["watch/providers"] = ["results": offersByCountry(movie)]
        details["recommendations"] = page(of: movie.similar, Paging(page: nil))
        return details
    }

    private func genre(_ genre: SampleMovie.Genre) -> JSONObject {
        ["id": genre.tmdbID, "name": genre.rawValue]
    }

    private func credits(_ movie: SampleMovie) -> JSONObject {
        let cast = movie.cast.enumerated().map { order, role -> JSONObject in
            ["id": order + 1, "name": role.actor, "character": role.character, "order": order]
        }
        let director: JSONObject = ["id": 0, "name": movie.director, "department": "Directing", "job": "Director"]
        return ["cast": cast, "crew": [director]]
    }

    /// A real YouTube key has eleven characters, so this one can never name somebody's video.
    private func trailer(_ movie: SampleMovie) -> JSONObject {
        let key = "sample-\(movie.id)"
        return ["id": key, "key": key, "name": "Trailer", "site": "YouTube", "type": "Trailer", "official": true]
    }

    private func offersByCountry(_ movie: SampleMovie) -> JSONObject {
        guard !movie.offers.isEmpty else { return [:] }
        var offers: JSONObject = ["link": "\(movie.link)/watch"]
        for (offer, shops) in movie.offers {
            offers[offer.tmdbName] = shops.enumerated().map { rank, shop -> JSONObject in
                ["provider_id": shop.tmdbID, "provider_name": shop.rawValue, "display_priority": rank]
            }
        }
        var countries: JSONObject = [:]
        for country in Self.countries {
            countries[String(country)] = offers
        }
        return countries
    }

}

extension SampleMovie.Genre {
    fileprivate var tmdbID: Int {
        switch self {
        case .action: 28
        case .adventure: 12
        case .animation: 16
        case .comedy: 35
        case .crime: 80
        case .documentary: 99
        case .drama: 18
        case .family: 10751
        case .fantasy: 14
        case .history: 36
        case .horror: 27
        case .music: 10402
        case .mystery: 9648
        case .romance: 10749
        case .scienceFiction: 878
        case .thriller: 53
        case .western: 37
        }
    }
}

extension SampleMovie.Offer {
    fileprivate var tmdbName: String {
        switch self {
        case .stream: "flatrate"
        case .free: "free"
        case .rent: "rent"
        case .buy: "buy"
        }
    }
}

extension SampleMovie.Shop {
    fileprivate var tmdbID: Int { Self.allCases.prefix { $0 != self }.count + 1 }
}
