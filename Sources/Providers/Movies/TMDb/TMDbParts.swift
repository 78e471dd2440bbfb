import Feeds

// These types are the parts that can be appended to a movie's details.

struct TMDbCredits: Decodable {
    struct Member: Decodable {
        @Lenient var id: UInt?
        let name: String
        @Lenient var character: String?
        @Lenient var order: Int?
        @Lenient var job: String?

        var person: Person? { name.plainLine.map { Person(name: $0, id: id) } }
    }

    @Lenient var cast: Rows<Member>?
    @Lenient var crew: Rows<Member>?

    var directors: [Person] {
        (crew?.all ?? []).filter { $0.job == "Director" }.compactMap(\.person).distinct(by: \.self)
    }

    /// The cast, in billing order.
    var roles: [MovieDetails.Role] {
        let billed = (cast?.all ?? []).sorted { ($0.order ?? .max) < ($1.order ?? .max) }
        return billed.compactMap { member in
            member.person.map { MovieDetails.Role(actor: $0, character: member.character?.plainLine) }
        }
    }
}

struct TMDbExternalIDs: Decodable {
    private enum CodingKeys: String, CodingKey {
        case imdbID = "imdb_id"
    }

    @Lenient var imdbID: String?
}

struct TMDbVideos: Decodable {
    struct Video: Decodable {
        let site: String
        let key: String
        let type: String
        @Lenient var official: Bool?

        var link: WebAddress? {
            switch site {
            case "YouTube": WebAddress(host: "www.youtube.com", path: "/watch", query: ["v": key])
            case "Vimeo": WebAddress(host: "vimeo.com", path: key)
            default: nil
            }
        }
    }

    let results: Rows<Video>

    /// The best video: a trailer comes before a teaser, and among each an official one comes first.
    var trailer: WebAddress? {
        let videos = results.all.filter { !$0.key.isEmpty }
        let officialFirst = videos.filter { $0.official == true } + videos.filter { $0.official != true }
        let ranked = ["Trailer", "Teaser"].flatMap { type in officialFirst.filter { $0.type == type } }
        return ranked.compactMap(\.link).first
    }
}

struct TMDbProviders: Decodable {
    struct Provider: Decodable {
        private enum CodingKeys: String, CodingKey {
            case name = "provider_name"
        }

        let name: String
    }

    struct Country: Decodable {
        @Lenient var flatrate: Rows<Provider>?
        @Lenient var free: Rows<Provider>?
        @Lenient var ads: Rows<Provider>?
        @Lenient var rent: Rows<Provider>?
        @Lenient var buy: Rows<Provider>?

        func providers(for kind: MovieDetails.Offer.Kind) -> [String] {
            let lists: [Rows<Provider>?] =
                switch kind {
                case .stream: [flatrate]
                case .free: [free, ads]
                case .rent: [rent]
                case .buy: [buy]
                }
            return lists.flatMap { $0?.all ?? [] }.compactMap(\.name.plainLine).distinct(by: \.self)
        }
    }

    let results: [String: Lenient<Country>]

    func offers(in country: String) -> [MovieDetails.Offer] {
        guard let country = results[country]?.wrappedValue else { return [] }
        return MovieDetails.Offer.Kind.allCases
            .map { MovieDetails.Offer(kind: $0, providers: country.providers(for: $0)) }
            .filter { !$0.providers.isEmpty }
    }
}

struct TMDbTranslations: Decodable {
    struct Translation: Decodable {
        private enum CodingKeys: String, CodingKey {
            case language = "iso_639_1"
            case data
        }

        struct Texts: Decodable {
            @Lenient var overview: String?
        }

        let language: String
        let data: Texts
    }

    let translations: Rows<Translation>

    var englishSynopsis: String? {
        translations.all.filter { $0.language == "en" }.compactMap { $0.data.overview?.plainLine }.first
    }
}
