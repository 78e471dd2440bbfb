import Feeds

/// A filter in the parameters of TMDb's `discover`.
struct TMDbDiscovery {
    /// An average of a few votes means nothing, and the newest of all movies are ones that nobody has seen.
    private static let fewestVotesToRate: Int = 100
    private static let fewestVotesToOrder: Int = 10

    let filter: MovieFilter
    /// The code is in capitals.
    let country: String

    var kind: Movie.Kind { filter.kind ?? .movie }

    /// The genres that TMDb can be asked for together, which is all of several or any of several but no mixture.
    static func askableGenres(of filter: MovieFilter) -> [[Genre]] {
        filter.genres.allSatisfy { $0.count == 1 } ? filter.genres : Array(filter.genres.prefix(1))
    }

    /// The genres of a group that TMDb has none of for this kind.
    var unknownGenres: [Genre] { filter.genres.first { numbers(of: $0).isEmpty } ?? [] }

    func query(on streamers: [Streamer]) -> KeyValuePairs<String, String?> {
        let genres = Self.askableGenres(of: filter).map { numbers(of: $0).joined(separator: "|") }
        let years = Self.ends(of: filter.years, within: TypedMovieFilter.years)
        let ratings = Self.ends(of: filter.ratings, within: TypedMovieFilter.ratings)
        let minutes = Self.ends(of: filter.minutes, within: TypedMovieFilter.minutes)
        let providers = streamers.map { String($0.id) }.joined(separator: "|").nonEmpty
        return [
            "with_genres": genres.joined(separator: ",").nonEmpty,
            "without_genres": numbers(of: filter.excludedGenres).joined(separator: ",").nonEmpty,
            "\(dateName).gte": years.low.map { "\($0)-01-01" }, "\(dateName).lte": years.high.map { "\($0)-12-31" },
            "vote_average.gte": ratings.low?.description, "vote_average.lte": ratings.high?.description,
            "vote_count.gte": fewestVotes?.description,
            // A movie whose length is not known has a length of zero.
            "with_runtime.gte": filter.minutes?.lowerBound.description, "with_runtime.lte": minutes.high?.description,
            "with_watch_providers": providers, "watch_region": providers.map { _ in country },
            "with_watch_monetization_types": providers.map { _ in "flatrate|free|ads" },
            "sort_by": order, "include_adult": "false",
        ]
    }

    private var dateName: String { kind == .movie ? "primary_release_date" : "first_air_date" }

    private var order: String {
        switch filter.sort {
        case nil, .popularity: "popularity.desc"
        case .rating: "vote_average.desc"
        case .newest: "\(dateName).desc"
        case .oldest: "\(dateName).asc"
        case .title: kind == .movie ? "title.asc" : "name.asc"
        }
    }

    private var fewestVotes: Int? {
        if filter.ratings != nil || filter.sort == .rating { return Self.fewestVotesToRate }
        return filter.sort == nil || filter.sort == .popularity ? nil : Self.fewestVotesToOrder
    }

    private func numbers(of genres: [Genre]) -> [String] {
        genres.compactMap { TMDbGenres.number(of: $0, for: kind)?.description }.distinct(by: \.self)
    }

    /// An end that was left open is nil.
    private static func ends<Value>(of range: ClosedRange<Value>?, within limits: ClosedRange<Value>)
        -> (low: Value?, high: Value?)
    {
        (
            range?.lowerBound == limits.lowerBound ? nil : range?.lowerBound,
            range?.upperBound == limits.upperBound ? nil : range?.upperBound
        )
    }
}
