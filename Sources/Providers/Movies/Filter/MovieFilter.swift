import Feeds
import Search

/// What a movie query asks for, which docs/movies.md describes.
package struct MovieFilter: Hashable, Sendable {
    package enum Sort: String, CaseIterable, Sendable {
        case popularity, rating, newest, oldest, title
    }

    /// What `on:` calls the services that the settings list.
    package static let ownStreamers: String = "mine"

    /// The words to look for in titles.
    package var words: String
    package var kind: Movie.Kind?
    /// A movie must have one genre of each group.
    package var genres: [[Genre]] = []
    package var excludedGenres: [Genre] = []
    package var years: ClosedRange<Int>?
    package var ratings: ClosedRange<Double>?
    package var minutes: ClosedRange<Int>?
    /// A movie must be on one of these, which are names as they were typed.
    package var streamers: [String] = []
    package var sort: Sort?

    // Only the library can answer these.
    package var isSeen: Bool?
    package var isDoubtful: Bool?

    package init(words: String = "") {
        self.words = words
    }

    /// Whether it asks for anything that has to be known of a movie beyond its title.
    package var needsFacts: Bool {
        !genres.isEmpty || !excludedGenres.isEmpty || ratings != nil || minutes != nil || !streamers.isEmpty
    }

    /// Whether it narrows or orders by more than words.
    package var isChoosy: Bool { needsFacts || years != nil || sort != nil }

    /// Whether it asks a provider for something other than one of its lists.
    package var isSearch: Bool { isChoosy || !words.isEmpty }

    /// Whether it asks what only the user's own lists can answer.
    package var needsMarks: Bool { isSeen != nil || isDoubtful != nil }

    /// Whether a movie passes, or nil if that turns on something that is not known of it.
    package func verdict(on movie: Movie) -> Bool? {
        let verdicts: [Bool?] = [
            kind == nil || kind == movie.kind, verdict(onGenres: movie.genres),
            Self.verdict(on: movie.year, within: years), Self.verdict(on: movie.roundedRating, within: ratings),
            Self.verdict(on: movie.runtimeMinutes, within: minutes), verdict(onStreamers: movie.streamers),
        ]
        if verdicts.contains(false) { return false }
        return verdicts.contains(nil) ? nil : true
    }

    /// The movies that are known to pass, in the filter's order.
    package func apply(to movies: [Movie]) -> [Movie] {
        let search = SearchText(words)
        return sorted(movies.filter { verdict(on: $0) == true && search.matches($0.searchableText) })
    }

    /// The movies that have the words, and of which too little is known to judge the rest.
    package func undecided(among movies: [Movie]) -> [Movie] {
        let search = SearchText(words)
        return movies.filter { verdict(on: $0) == nil && search.matches($0.searchableText) }
    }

    /// What lacks the value comes last, and equals keep their order.
    package func sorted(_ movies: [Movie]) -> [Movie] {
        sorted(movies, by: \.self)
    }

    package func sorted<Row>(_ rows: [Row], by movie: (Row) -> Movie) -> [Row] {
        switch sort {
        case nil: rows
        case .popularity: rows.sorted(on: { -(movie($0).votes ?? 0) })
        case .rating: rows.sorted(on: { -(movie($0).rating ?? 0) })
        case .newest: rows.sorted(on: { -(movie($0).dateKey ?? -.infinity) })
        case .oldest: rows.sorted(on: { movie($0).dateKey ?? .infinity })
        case .title: rows.sorted(on: { Movie.folded(movie($0).title) })
        }
    }

    private func verdict(onGenres names: [String]) -> Bool? {
        guard !genres.isEmpty || !excludedGenres.isEmpty else { return true }
        guard !names.isEmpty else { return nil }
        let own = names.flatMap(Genre.named)
        return genres.allSatisfy { $0.contains(where: own.contains) } && !excludedGenres.contains(where: own.contains)
    }

    private func verdict(onStreamers names: [String]?) -> Bool? {
        guard !streamers.isEmpty else { return true }
        return names?.contains { name in streamers.contains { Streamer.isMeant(name, by: $0) } }
    }

    private static func verdict<Value>(on value: Value?, within range: ClosedRange<Value>?) -> Bool? {
        guard let range else { return true }
        return value.map(range.contains)
    }
}

extension Movie {
    /// The rating as it is shown, to one decimal place.
    package var roundedRating: Double? { rating.map { ($0 * 10).rounded() / 10 } }

    package var searchableText: String { originalTitle.map { "\(title) \($0)" } ?? title }

    /// The year, with a fraction that orders the days within it.
    fileprivate var dateKey: Double? {
        year.map { Double($0) + (releaseDate?.timeIntervalSince1970 ?? 0) / 1e12 }
    }
}
