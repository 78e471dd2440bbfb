import Feeds

/// All that is known of one movie or series.
package struct MovieDetails: Hashable, Sendable {
    package struct Role: Hashable, Sendable {
        package var actor: Person
        package var character: String?

        package init(actor: Person, character: String? = nil) {
            self.actor = actor
            self.character = character
        }
    }

    /// One way to watch in the user's country, and who offers it.
    package struct Offer: Hashable, Sendable {
        package enum Kind: String, CaseIterable, Sendable {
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
    /// For a series, these are its creators.
    package var directors: [Person]
    package var cast: [Role]
    package var trailer: WebAddress?
    /// The ways to watch, which are nil when the provider has no such data, and empty when nobody offers the movie.
    package var offers: [Offer]?
    package var similar: [Movie]
    package var run: SeriesRun?

    package init(
        movie: Movie, tagline: String? = nil, directors: [Person] = [], cast: [Role] = [],
        trailer: WebAddress? = nil, offers: [Offer]? = nil, similar: [Movie] = [], run: SeriesRun? = nil
    ) {
        self.movie = movie
        self.tagline = tagline
        self.directors = directors
        self.cast = cast
        self.trailer = trailer
        self.offers = offers
        self.similar = similar
        self.run = run
    }

    /// These details under the identifier that was asked about, so that a watchlist still knows the movie.
    func identified(as asked: Movie) -> MovieDetails {
        var details = self
        details.movie.id = asked.id
        (details.movie.imdbID, details.movie.tmdbID) = (movie.imdbID, movie.tmdbID)
        return details
    }
}
