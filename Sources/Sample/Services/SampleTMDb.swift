import Feeds
import FoundationEssentials
import Providers

/// The movies and series, in the shapes of TMDb v3.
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
        let search = SampleSearch(query["query"] ?? "")
        let movies = path.split(separator: "/").contains("tv") ? SampleMovie.series : SampleMovie.all
        let running = SampleMovie.series.filter { $0.run?.hasEnded == false }
        let list: [SampleMovie]? =
            switch path {
            case "/3/movie/now_playing": SampleMovie.nowPlaying
            case "/3/movie/popular": SampleMovie.popular
            case "/3/movie/upcoming": SampleMovie.upcoming
            case "/3/movie/top_rated": SampleMovie.topRated
            case "/3/tv/popular", "/3/tv/top_rated": movies
            case "/3/tv/on_the_air", "/3/tv/airing_today": running
            case "/3/trending/movie/week", "/3/trending/tv/week": movies.sorted(on: { abs($0.daysSinceRelease) })
            case "/3/search/movie", "/3/search/tv":
                movies.filter { search.matches($0.title) && isOfYear($0, in: query) }
            case "/3/discover/movie", "/3/discover/tv": discover(among: movies, query: query)
            default: nil
            }
        return list.map { page(of: $0, paging) } ?? record(at: path, among: movies)
    }

    private func isOfYear(_ movie: SampleMovie, in query: [String: String]) -> Bool {
        let year = query["primary_release_year"] ?? query["first_air_date_year"]
        return year == nil || year == String(movie.releaseDate(now: now).year)
    }

    private func record(at path: String, among movies: [SampleMovie]) -> JSONObject? {
        if path.hasPrefix("/3/watch/providers/") { return shops }
        let numbers = path.split(separator: "/").dropFirst().compactMap { Int($0) }
        if path.hasPrefix("/3/person/") { return numbers.first.flatMap(person(numbered:)) }
        guard let movie = movies.first(where: { $0.id == numbers.first }) else { return nil }
        return numbers.count == 2 ? season(numbers[1], of: movie) : details(movie)
    }

    private func page(of movies: [SampleMovie], _ paging: Paging) -> JSONObject {
        [
            "page": paging.page,
            "results": paging.rows(of: movies).map(row),
            "total_pages": paging.pageCount(forRows: movies.count),
            "total_results": movies.count,
        ]
    }

    func row(_ movie: SampleMovie) -> JSONObject {
        let isSeries = movie.run != nil
        return [
            "id": movie.id,
            isSeries ? "name" : "title": movie.title,
            isSeries ? "original_name" : "original_title": movie.title,
            "original_language": "en",
            "overview": movie.synopsis,
            isSeries ? "first_air_date" : "release_date": movie.releaseDate(now: now).isoDay,
            "poster_path": "/\(movie.id + (isSeries ? 500 : 0)).jpg",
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
        return movie.run.map { details.adding(fields(of: $0, in: movie)) } ?? details
    }

    private func genre(_ genre: SampleMovie.Genre) -> JSONObject {
        ["id": genre.tmdbID, "name": genre.rawValue]
    }

    private func credits(_ movie: SampleMovie) -> JSONObject {
        let cast = movie.cast.enumerated().map { order, role -> JSONObject in
            ["id": SampleMovie.number(of: role.actor), "name": role.actor, "character": role.character, "order": order]
        }
        let director: JSONObject = [
            "id": SampleMovie.number(of: movie.director), "name": movie.director, "department": "Directing",
            "job": "Director",
        ]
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
    var tmdbID: Int {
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
    var tmdbID: Int { Self.allCases.prefix { $0 != self }.count + 1 }
}
