import FoundationEssentials

/// One of the user's two lists.
package enum OwnList: String, CaseIterable, Sendable {
    case seen, watchlist

    /// The list as a sentence names it.
    package var phrase: String { self == .seen ? "the seen list" : "the watchlist" }
}

/// A movie on one of the user's lists. Its JSON is the movie's with a few fields more, and is part of the stored format.
package struct MovieEntry: Identifiable, Hashable, Sendable {
    /// How an imported row stands to a provider's movie.
    package enum Match: String, Codable, Sendable {
        /// It has not been looked for yet.
        case waiting
        case sure, doubtful
        case notFound = "none"
        /// The user has said that it is none of those that were found.
        case declined
    }

    package struct Viewing: Hashable, Codable, Sendable {
        /// The day, as midnight in UTC.
        package var day: Date?
        /// The user's own rating, from 1 to 10.
        package var rating: Int?
        /// The day on which it was marked or rated elsewhere, which is all that some files say.
        package internal(set) var markDay: Date?
        /// The rating that a file last gave. The same again is no news, and leaves one that was given here.
        var importedRating: Int?

        package init(day: Date? = nil, rating: Int? = nil) {
            self.day = day
            self.rating = rating
        }
    }

    /// When the movie was last looked up, and for whom.
    package struct Lookup: Hashable, Codable, Sendable {
        package var date: Date
        /// The provider and the country, on which the streaming services depend.
        package var source: String

        package init(date: Date, source: String) {
            self.date = date
            self.source = source
        }
    }

    package var movie: Movie
    /// Every entry on the seen list has one.
    package var viewing: Viewing?
    /// This is nil for a movie that came from a provider.
    package var match: Match?
    /// The title and the year of a doubtful match.
    package var guess: String?
    package var lookup: Lookup?
    /// Whether it is a series that will have no more episodes.
    package var hasEnded: Bool?

    package init(_ movie: Movie, viewing: Viewing? = nil, match: Match? = nil) {
        self.movie = movie
        self.viewing = viewing
        self.match = match
    }

    package var id: String { movie.id }

    /// Whether it was imported by title and year alone, so that the user may know better than its match.
    package var isByTitle: Bool { match != nil && !movie.providerIDs.contains(id) }

    /// The ids that are known to be this movie's.
    package var sureIDs: [String] { match == .doubtful ? [] : movie.providerIDs }

    /// A key that puts the latest viewing first.
    package var recency: TimeInterval { -(viewing?.day ?? viewing?.markDay ?? .distantPast).timeIntervalSince1970 }

    /// Whether their ids or their links show a namesake to be another movie.
    package func isKnown(toDifferFrom other: Movie) -> Bool {
        if let link = movie.link, MovieFile.isLetterboxd(link), link.host == other.link?.host {
            return link != other.link
        }
        guard !sureIDs.isEmpty, !other.providerIDs.isEmpty else { return false }
        if let own = movie.imdbID, let others = other.imdbID { return own != others }
        if let own = movie.tmdbID, let others = other.tmdbID, own != others { return true }
        return movie.kind != other.kind
    }

    /// The row keeps its own title and year. Whatever an earlier match gave it goes.
    package mutating func setMatch(_ found: Movie?, as match: Match) {
        let ownLink = movie.link.flatMap { MovieFile.isLetterboxd($0) ? $0 : nil }
        movie = Movie(id: id, title: movie.title, year: movie.year, link: ownLink)
        if let found { movie.fill(from: found) }
        self.match = match
        guess = match == .doubtful ? found?.fullTitle : nil
        (lookup, hasEnded) = (nil, nil)
    }
}

extension MovieEntry: Codable {
    private enum CodingKeys: String, CodingKey {
        case viewing, match, guess, lookup, hasEnded
    }

    package init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        movie = try Movie(from: decoder)
        viewing = try fields.decodeIfPresent(Viewing.self, forKey: .viewing)
        match = try fields.decodeIfPresent(Match.self, forKey: .match)
        guess = try fields.decodeIfPresent(String.self, forKey: .guess)
        lookup = try fields.decodeIfPresent(Lookup.self, forKey: .lookup)
        hasEnded = try fields.decodeIfPresent(Bool.self, forKey: .hasEnded)
    }

    package func encode(to encoder: any Encoder) throws {
        try movie.encode(to: encoder)
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encodeIfPresent(viewing, forKey: .viewing)
        try fields.encodeIfPresent(match, forKey: .match)
        try fields.encodeIfPresent(guess, forKey: .guess)
        try fields.encodeIfPresent(lookup, forKey: .lookup)
        try fields.encodeIfPresent(hasEnded, forKey: .hasEnded)
    }
}
