import Feeds

/// All that is known of one movie.
package struct MovieDetails: Hashable, Sendable, Codable {
    package struct Role: Hashable, Sendable, Codable {
        package var actor: String
        package var character: String?

        package init(actor: String, character: String? = nil) {
            self.actor = actor
            self.character = character
        }
    }

    /// One way to watch in the user's country, and who offers it.
    package struct Offer: Hashable, Sendable, Codable {
        package enum Kind: String, CaseIterable, Sendable, Codable {
            case stream, free, rent, buy
        }

        package var kind: Kind
        package var providers: [String]

        package init(kind: Kind, providers: [String]) {
            self.kind = kind
            self.providers = providers
        }
    }

    package var movie: Movie
    package var tagline: String?
    package var runtimeMinutes: Int?
    package var directors: [String]
    package var cast: [Role]
    package var trailer: WebAddress?
    /// The ways to watch, which are nil when the provider has no such data, and empty when nobody offers the movie.
    package var offers: [Offer]?
    package var similar: [Movie]

    package init(
        movie: Movie, tagline: String? = nil, runtimeMinutes: Int? = nil, directors: [String] = [], cast: [Role] = [],
        trailer: WebAddress? = nil, offers: [Offer]? = nil, similar: [Movie] = []
    ) {
        self.movie = movie
        self.tagline = tagline
        self.runtimeMinutes = runtimeMinutes
        self.directors = directors
        self.cast = cast
        self.trailer = trailer
        self.offers = offers
        self.similar = similar
    }

    /// These details under the identifier that was asked about, so that a watchlist still knows the movie.
    func identified(as asked: Movie) -> MovieDetails {
        var details = self
        details.movie.id = asked.id
        return details
    }
}
