import Feeds
import Reactive

extension Service {
    package static let tmdb: Service = Service(
        name: "TMDb", credit: "Data from TMDB",
        notice:
            "This product uses TMDB and the TMDB APIs but is not endorsed, certified, or otherwise approved by TMDB. "
            + "Where to watch comes from JustWatch.",
        apiKey: APIKeyInfo(variable: "TMDB_API_KEY", signUpPage: "https://www.themoviedb.org/settings/api"))
    /// TMDb has its streaming services from JustWatch, which has to be named wherever they are used.
    package static let justWatch: Service = Service(name: "JustWatch", credit: "JustWatch")
}

/// Movies and series from The Movie Database.
package struct TMDb: MovieProvider {
    package let service: Service = .tmdb
    package let isComplete: Bool = true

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

    private var country: String { region.country.uppercased() }

    // MARK: Lists

    package func lists(of kind: Movie.Kind) -> [MovieList] {
        let titles =
            kind == .movie
            ? ["Now playing", "Popular", "Upcoming", "Top rated", "Trending"]
            : ["Trending", "Popular", "On the air", "Airing today", "Top rated"]
        return titles.map { MovieList(id: $0.lowercased().replacing(" ", with: "-"), title: $0, kind: kind) }
    }

    package func movies(_ query: MovieQuery, page: Int, freshness: Freshness) -> Answers<Page<Movie>> {
        guard TMDbPage.pages.contains(page) else { return client.answer(Page(rows: [])) }
        let fetch = { (address: WebAddress) in
            let paged = address.adding(query: ["page": String(page)])
            return answers(at: paged, lifetime: .hours(3), freshness: freshness, as: TMDbPage.self) {
                $0.page(number: page)
            }
        }
        switch query {
        case .list(let list): return fetch(address(of: list))
        case .filter(let filter):
            if let text = filter.words.plainLine { return fetch(address(searching: text, with: filter)) }
            return filter.isChoosy ? address(discovering: filter).flatMap(fetch) : client.answer(Page(rows: []))
        }
    }

    /// A search by title takes one year and nothing else.
    package func remainder(of filter: MovieFilter) -> MovieFilter {
        var rest = filter.words.isEmpty ? MovieFilter() : filter
        if filter.words.isEmpty {
            rest.genres = Array(filter.genres.dropFirst(TMDbDiscovery.askableGenres(of: filter).count))
        } else if filter.years?.count == 1 {
            rest.years = nil
        }
        return rest
    }

    package func streamers(of kind: Movie.Kind) -> Answers<[Streamer]> {
        let address = address("watch/providers/\(kind.tmdbName)").adding(query: ["watch_region": country])
        return answers(at: address, lifetime: .days(7), as: TMDbStreamers.self) { [country] in
            $0.streamers(in: country)
        }
    }

    private func address(of list: MovieList) -> WebAddress {
        guard list.id != "trending" else { return address("trending/\(list.kind.tmdbName)/week") }
        let path = "\(list.kind.tmdbName)/\(list.id.replacing("-", with: "_"))"
        return address(path).adding(query: ["region": list.kind == .movie ? country : nil])
    }

    private func address(searching text: String, with filter: MovieFilter) -> WebAddress {
        let kind = filter.kind ?? .movie
        let year = filter.years.flatMap { $0.count == 1 ? String($0.lowerBound) : nil }
        return address("search/\(kind.tmdbName)").adding(query: [
            "query": text, "include_adult": "false",
            kind == .movie ? "primary_release_year" : "first_air_date_year": year,
        ])
    }

    /// TMDb passes over a filter that it cannot use, and answers as if it had used it, so none is sent.
    private func address(discovering filter: MovieFilter) -> AnyPublisher<WebAddress, ServiceError> {
        let discovery = TMDbDiscovery(filter: filter, country: country)
        if let genre = discovery.unknownGenres.first {
            return refusal("TMDb has no \(genre.title) genre for \(discovery.kind.plural).")
        }
        let known = filter.streamers.isEmpty ? client.answer([]) : streamers(of: discovery.kind)
        return known.first().flatMap { answer -> AnyPublisher<WebAddress, ServiceError> in
            let meant = answer.value.filter { one in filter.streamers.contains { Streamer.isMeant(one.name, by: $0) } }
            if meant.isEmpty, let typed = filter.streamers.first {
                return refusal("TMDb lists no streaming service called “\(typed)” in \(country).")
            }
            let address = address("discover/\(discovery.kind.tmdbName)").adding(query: discovery.query(on: meant))
            return Just(address).setFailureType(to: ServiceError.self)
        }
    }

    // MARK: One movie, series or person

    package func details(of movie: Movie, freshness: Freshness) -> Answers<MovieDetails> {
        // TMDb does not fall back to English for a synopsis or a trailer, so those are asked for as well.
        let isEnglish = region.language == "en"
        let parts = "credits,videos,watch/providers,recommendations" + (isEnglish ? "" : ",translations")
        return details(
            of: movie, appending: parts, videoLanguages: isEnglish ? nil : "\(region.language),en", freshness: freshness
        )
    }

    package func summary(of movie: Movie) -> Answers<MovieDetails> {
        details(of: movie, appending: "watch/providers,external_ids", videoLanguages: nil, freshness: .recent)
    }

    package func episodes(of series: Movie, season: Int, freshness: Freshness) -> Answers<[Episode]> {
        path(of: series).flatMap { path in
            let address = address("\(path)/season/\(season)")
            return answers(at: address, lifetime: .hours(12), freshness: freshness, as: TMDbSeason.self) {
                $0.episodes?.all.map(\.episode).inOrder ?? []
            }
        }
    }

    package func filmography(of person: Person, freshness: Freshness) -> Answers<Filmography> {
        guard let id = person.id else { return refusal("TMDb has no page for \(person.name).") }
        let address = address("person/\(id)").adding(query: ["append_to_response": "combined_credits"])
        return answers(at: address, lifetime: .days(1), freshness: freshness, as: TMDbPerson.self) { $0.filmography }
    }

    private func details(of movie: Movie, appending parts: String, videoLanguages: String?, freshness: Freshness)
        -> Answers<MovieDetails>
    {
        path(of: movie).flatMap { path in
            let address = address(path).adding(query: [
                "append_to_response": parts, "include_video_language": videoLanguages,
            ])
            return answers(at: address, lifetime: .days(1), freshness: freshness, as: TMDbDetails.self) { [country] in
                $0.details(country: country)
            }
        }
        .mapValue { $0.identified(as: movie) }
    }

    /// The user's lists may hold what came from Cinemeta or from IMDb.
    private func path(of movie: Movie) -> AnyPublisher<String, ServiceError> {
        if let number = movie.tmdbID {
            return Just("\(movie.kind.tmdbName)/\(number)").setFailureType(to: ServiceError.self)
        }
        guard let imdbID = movie.imdbID else { return refusal("This movie is from another service.") }
        let address = address("find/\(imdbID)").adding(query: ["external_source": "imdb_id"])
        return answers(at: address, lifetime: .days(7), as: TMDbMatches.self) { $0.first(preferring: movie.kind) }
            .first()
            .flatMap { $0.value.map(path(of:)) ?? refusal("TMDb does not know this movie.") }
    }

    private func answers<Body: Decodable & Sendable, Value>(
        at address: WebAddress, lifetime: Duration, freshness: Freshness = .recent, as body: Body.Type,
        read: @escaping @Sendable (Body) -> Value
    ) -> Answers<Value> {
        let endpoint = Endpoint(address, lifetime: lifetime, json: body, read: read)
        return client.answers(to: endpoint, from: profile, freshness: freshness)
    }

    private func address(_ path: String) -> WebAddress {
        let language = "\(region.language)-\(country)"
        return WebAddress(host: "api.themoviedb.org", path: "/3/" + path, query: ["language": language])
    }
}
