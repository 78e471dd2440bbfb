import Feeds
import FoundationEssentials
import Search

/// A movie or a series as a list shows it. Its JSON is part of the stored format.
package struct Movie: Identifiable, Hashable, Sendable, Codable {
    package enum Kind: String, CaseIterable, Sendable, Codable {
        case movie, series

        package var plural: String { self == .movie ? "movies" : "series" }
    }

    private enum CodingKeys: String, CodingKey {
        case id, title, originalTitle, year, releaseDate, rating, votes, genres, synopsis, poster, link
        case runtimeMinutes, streamers
        case statedKind = "kind"
        case statedIMDbID = "imdbID"
        case statedTMDbID = "tmdbID"
    }

    /// TMDb numbers movies and series apart, so a series has this before its number.
    private static let seriesPrefix: String = "tv-"

    /// TMDb's number or IMDb's id. A movie that was imported with neither has its title and year.
    package var id: String
    package var title: String
    package var originalTitle: String?
    package var year: Int?
    /// The day that it opens, as midnight in UTC.
    package var releaseDate: Date?
    /// The rating out of ten, or nil when nobody has voted.
    package var rating: Double?
    package var votes: Int?
    package var genres: [String]
    package var synopsis: String?
    package var poster: WebAddress?
    /// The movie's page, for a browser.
    package var link: WebAddress?
    /// For a series, this is the length of an episode.
    package var runtimeMinutes: Int?
    /// The services that show it in the user's country at no further cost, or nil if that is not known.
    package var streamers: [String]?

    private var statedKind: Kind?
    private var statedIMDbID: String?
    private var statedTMDbID: UInt?

    package init(
        id: String, kind: Kind = .movie, title: String, year: Int? = nil, releaseDate: Date? = nil,
        rating: Double? = nil, votes: Int? = nil, genres: [String] = [], synopsis: String? = nil,
        poster: WebAddress? = nil, link: WebAddress? = nil, runtimeMinutes: Int? = nil
    ) {
        self.id = id
        self.title = title
        self.year = year
        self.releaseDate = releaseDate
        self.rating = rating
        self.votes = votes
        self.genres = genres
        self.synopsis = synopsis
        self.poster = poster
        self.link = link
        self.runtimeMinutes = runtimeMinutes
        self.kind = kind
    }

    package var kind: Kind {
        get { statedKind ?? .movie }
        set { statedKind = newValue == .movie ? nil : newValue }
    }

    /// The title and the year, as in "Night Boat (1994)".
    package var fullTitle: String { year.map { "\(title) (\($0))" } ?? title }

    /// Takes from another record of the same movie whatever this one lacks, and where it streams.
    package mutating func fill(from other: Movie) {
        // Only TMDb's series have their kind in their id, and an imported row may not know its own.
        if tmdbID == nil { kind = other.kind }
        imdbID = imdbID ?? other.imdbID
        tmdbID = tmdbID ?? other.tmdbID
        originalTitle = originalTitle ?? other.originalTitle
        releaseDate = releaseDate ?? other.releaseDate
        if rating == nil { (rating, votes) = (other.rating, other.votes) }
        if genres.isEmpty { genres = other.genres }
        synopsis = synopsis ?? other.synopsis
        poster = poster ?? other.poster
        link = link ?? other.link
        runtimeMinutes = runtimeMinutes ?? other.runtimeMinutes
        streamers = other.streamers ?? streamers
    }

    // MARK: Identity

    /// IMDb's id, such as `tt0111161`, which Cinemeta uses too.
    package var imdbID: String? {
        get { Self.isIMDbID(id) ? id : statedIMDbID }
        set { statedIMDbID = newValue.flatMap { Self.isIMDbID($0) && $0 != id ? $0 : nil } }
    }

    package var tmdbID: UInt? {
        get { numberInID ?? statedTMDbID }
        set { statedTMDbID = numberInID == nil ? newValue : nil }
    }

    /// Every id under which a provider could list it.
    package var providerIDs: [String] {
        [imdbID, tmdbID.map { Self.id(ofTMDb: $0, kind: kind) }].compactMap(\.self)
    }

    /// The id that a script is given. With the kind, it names the movie to its provider.
    package var printedID: String { numberInID?.description ?? id }

    /// What two rows with the same title and year have in common, however they are punctuated.
    package var titleKey: String { "\(Self.folded(title)) (\(year?.description ?? ""))" }

    package static func id(ofTMDb number: UInt, kind: Kind) -> String {
        (kind == .series ? seriesPrefix : "") + String(number)
    }

    /// A title with no letters or digits stays as it is.
    static func folded(_ title: String) -> String {
        let spelt = title.utf8.contains(UInt8(ascii: "&")) ? title.replacing("&", with: " and ") : title
        return FoldedText(spelt).text.trimmed.nonEmpty ?? title
    }

    static func isIMDbID(_ text: String) -> Bool {
        let digits = text.utf8.dropFirst(2)
        return text.hasPrefix("tt") && (1...12).contains(digits.count) && digits.allSatisfy(\.isDigit)
    }

    private var numberInID: UInt? { UInt(id.trimmingPrefix(Self.seriesPrefix)) }
}

extension Date {
    /// Reads the day from `2026-12-25` or a whole date, whose time means nothing.
    package init?(isoDay text: String) {
        self.init(feedDate: text.prefix(10) + "T00:00:00Z")
    }

    /// The day in UTC, as in `2026-12-25`.
    package var isoDay: String { String(iso8601.prefix(10)) }

    /// How many days it is, by the user's calendar, until a day that is kept as midnight in UTC. It is negative after.
    package func days(from now: Date) -> Int {
        (Int(exactly: (timeIntervalSince1970 / 86_400).rounded(.down)) ?? 0) - LocalTime(now).dayNumber
    }
}
