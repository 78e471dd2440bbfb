import Feeds
import Reactive

extension Service {
    package static let tmdb: Service = Service(
        name: "TMDb", credit: "Data from TMDB",
        notice:
            "This product uses TMDB and the TMDB APIs but is not endorsed, certified, or otherwise approved by TMDB. "
            + "Where to watch comes from JustWatch.",
        apiKey: APIKeyInfo(variable: "TMDB_API_KEY", signUpPage: "https://www.themoviedb.org/settings/api"))
}

/// Movies from The Movie Database.
package struct TMDb: MovieProvider {
    package let service: Service = .tmdb
    package let lists: [MovieList] = [
        MovieList(id: "now-playing", title: "Now playing"),
        MovieList(id: "popular", title: "Popular"),
        MovieList(id: "upcoming", title: "Upcoming"),
        MovieList(id: "top-rated", title: "Top rated"),
    ]
    private let region: Region
    private let client: ServiceClient
    private let profile: ServiceProfile

    /// Takes either an API key or a read access token.
    package init(key: String?, region: Region, client: ServiceClient) {
        self.region = region
        self.client = client
        // The token is a JWT, and each kind is refused in the other's place.
        let isToken = key?.trimmed.hasPrefix("eyJ") == true
        let credential = Credential(
            key: key, in: isToken ? .header("Authorization", prefix: "Bearer ") : .query("api_key"))
        profile = ServiceProfile(
            .tmdb, credential: credential, rateLimitPause: .seconds(10), readError: { TMDbFault.error(in: $0) })
    }

    package func movies(_ query: MovieQuery, page: Int, freshness: Freshness) -> Answers<Page<Movie>> {
        guard TMDbPage.pages.contains(page), let address = address(of: query) else {
            return client.answer(Page(rows: []))
        }
        let paged = address.adding(query: ["page": String(page)])
        let endpoint = Endpoint(paged, lifetime: .hours(3), json: TMDbPage.self) { $0.page(number: page) }
        return client.answers(to: endpoint, from: profile, freshness: freshness)
    }

    package func details(of movie: Movie, freshness: Freshness) -> Answers<MovieDetails> {
        if let id = UInt(movie.id) { return details(ofID: id, freshness: freshness) }
        guard movie.hasIMDbID else { return refusal("This movie is from another service.") }

        // The watchlist may hold movies that Cinemeta listed before there was an API key.
        let address = address("find/\(movie.id)").adding(query: ["external_source": "imdb_id"])
        let endpoint = Endpoint(address, lifetime: .days(7), json: TMDbMatches.self) { $0.movies.all.first?.id }
        return client.answers(to: endpoint, from: profile, freshness: .recent)
            .first()
            .flatMap { answer -> Answers<MovieDetails> in
                guard let id = answer.value else { return refusal("TMDb does not know this movie.") }
                return details(ofID: id, freshness: freshness)
            }
            .mapValue { $0.identified(as: movie) }
    }

    private func refusal(_ message: String) -> Answers<MovieDetails> {
        Fail(error: ServiceError(.refusedRequest, service: service, message: message)).eraseToAnyPublisher()
    }

    private func details(ofID id: UInt, freshness: Freshness) -> Answers<MovieDetails> {
        // TMDb does not fall back to English for a synopsis or a trailer, so those are asked for as well.
        let isEnglish = region.language == "en"
        let address = address("movie/\(id)").adding(query: [
            "append_to_response": "credits,videos,watch/providers,recommendations" + (isEnglish ? "" : ",translations"),
            "include_video_language": isEnglish ? nil : "\(region.language),en",
        ])
        let country = region.country.uppercased()
        let endpoint = Endpoint(address, lifetime: .days(1), json: TMDbDetails.self) { $0.details(country: country) }
        return client.answers(to: endpoint, from: profile, freshness: freshness)
    }

    /// The address that lists a query's movies, or nil for a blank search.
    private func address(of query: MovieQuery) -> WebAddress? {
        switch query {
        case .list(let list):
            let name = list.id.pieces(between: "-").joined(separator: "_")
            return address("movie/" + name).adding(query: ["region": region.country.uppercased()])
        case .search(let text):
            return text.plainLine.map {
                address("search/movie").adding(query: ["query": $0, "include_adult": "false"])
            }
        }
    }

    private func address(_ path: String) -> WebAddress {
        let language = "\(region.language)-\(region.country.uppercased())"
        return WebAddress(host: "api.themoviedb.org", path: "/3/" + path, query: ["language": language])
    }
}
