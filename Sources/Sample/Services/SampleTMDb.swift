import Feeds
import FoundationEssentials

/// The movies, in the shapes of TMDb v3.
struct SampleTMDb: SampleService {
    static let host: String = "api.themoviedb.org"

    let now: Date

    func document(at path: String, query: [String: String]) -> Document? {
        answer(at: path, query: query).flatMap(Document.init(json:))
    }

    private func answer(at path: String, query: [String: String]) -> JSONObject? {
        let paging = Paging(page: query["page"])
        switch path {
        case "/3/movie/now_playing": return page(of: SampleMovie.nowPlaying, paging)
        case "/3/movie/popular": return page(of: SampleMovie.popular, paging)
        case "/3/movie/upcoming": return page(of: SampleMovie.upcoming, paging)
        case "/3/movie/top_rated": return page(of: SampleMovie.topRated, paging)
        case "/3/search/movie":
            let search = Search(query["query"] ?? "")
            return page(of: SampleMovie.all.filter { search.matches($0.title) }, paging)
        default:
            return SampleMovie.all.first { path == "/3/movie/\($0.id)" }.map(details)
        }
    }

    private func page(of films: [SampleMovie], _ paging: Paging) -> JSONObject {
        [
            "page": paging.page,
            "results": paging.rows(of: films).map(row),
            "total_pages": paging.pageCount(forRows: films.count),
            "total_results": films.count,
        ]
    }

    private func row(_ film: SampleMovie) -> JSONObject {
        [
            "id": film.id,
            "title": film.title,
            "original_title": film.title,
            "original_language": "en",
            "overview": film.synopsis,
            "release_date": String(film.releaseDate(now: now).iso8601.prefix { $0 != "T" }),
            "poster_path": "/\(film.id).jpg",
            "backdrop_path": JSONObject.null,
            "genre_ids": film.genres.map(\.tmdbID),
            "popularity": film.popularity,
            "vote_average": film.rating ?? 0,
            "vote_count": film.votes,
            "adult": false,
            "video": false,
        ]
    }

    private func details(_ film: SampleMovie) -> JSONObject {
        var details = row(film)
        details["genre_ids"] = nil
        details["genres"] = film.genres.map(genre)
        details["tagline"] = film.tagline
        details["runtime"] = film.runtimeMinutes
        details["status"] = film.isReleased ? "Released" : "Post Production"
        details["homepage"] = film.link
        details["credits"] = credits(film)
        details["videos"] = ["results": [trailer(film)]]
        details["watch/providers"] = ["results": offersByCountry(film)]
        details["recommendations"] = page(of: film.similar, Paging(page: nil))
        return details
    }

    private func genre(_ genre: SampleMovie.Genre) -> JSONObject {
        ["id": genre.tmdbID, "name": genre.rawValue]
    }

    private func credits(_ film: SampleMovie) -> JSONObject {
        let cast = film.cast.enumerated().map { order, role -> JSONObject in
            ["id": order + 1, "name": role.actor, "character": role.character, "order": order]
        }
        let director: JSONObject = ["id": 0, "name": film.director, "department": "Directing", "job": "Director"]
        return ["cast": cast, "crew": [director]]
    }

    /// A real YouTube key has eleven characters, so this one can never name somebody's video.
    private func trailer(_ film: SampleMovie) -> JSONObject {
        let key = "sample-\(film.id)"
        return ["id": key, "key": key, "name": "Trailer", "site": "YouTube", "type": "Trailer", "official": true]
    }

    private func offersByCountry(_ film: SampleMovie) -> JSONObject {
        guard !film.offers.isEmpty else { return [:] }
        var offers: JSONObject = ["link": "\(film.link)/watch"]
        for (offer, shops) in film.offers {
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
