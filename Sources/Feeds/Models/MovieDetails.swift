/// All that is known of one movie.
package struct MovieDetails: Hashable, Sendable, Codable {
    package struct Role: Hashable, Sendable, Codable {
        package var actor: String
        package var character: String?
    }

    /// One way to watch in the reader's country, and who offers it.
    package struct Offer: Hashable, Sendable, Codable {
        package enum Kind: String, CaseIterable, Sendable, Codable {
            case stream, free, rent, buy
        }

        package var kind: Kind
        package var providers: [String]
    }

    package var movie: Movie
    package var tagline: String?
    package var runtimeMinutes: Int?
    package var directors: [String] = []
    package var cast: [Role] = []
    package var trailer: WebAddress?
    /// Nil when the provider has no such data; empty when nobody offers the movie.
    package var offers: [Offer]?
    package var similar: [Movie] = []
}
