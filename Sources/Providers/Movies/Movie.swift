import Feeds
import FoundationEssentials

/// A movie as a list shows it.
package struct Movie: Identifiable, Hashable, Sendable, Codable {
    /// The identifier that its provider gave it.
    package var id: String
    package var title: String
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

    package init(
        id: String, title: String, year: Int? = nil, releaseDate: Date? = nil, rating: Double? = nil, votes: Int? = nil,
        genres: [String] = [],
        synopsis: String? = nil, poster: WebAddress? = nil, link: WebAddress? = nil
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
    }

    /// Whether the identifier is IMDb's, such as `tt0111161`. Cinemeta uses those, and TMDb has numbers of its own.
    var hasIMDbID: Bool {
        let digits = id.utf8.dropFirst(2)
        return id.hasPrefix("tt") && !digits.isEmpty && digits.allSatisfy(\.isDigit)
    }
}

extension Date {
    /// Reads the day from `2026-12-25` or a whole date, whose time means nothing.
    init?(releaseDay text: String) {
        self.init(feedDate: text.prefix(10) + "T00:00:00Z")
    }
}
