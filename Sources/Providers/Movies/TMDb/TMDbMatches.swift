import Feeds

/// What TMDb has under another service's identifier.
struct TMDbMatches: Decodable {
    private enum CodingKeys: String, CodingKey {
        case movies = "movie_results"
        case series = "tv_results"
    }

    let movies: Rows<TMDbMovie>
    @Lenient var series: Rows<TMDbMovie>?

    /// Both lists can have an answer.
    func first(preferring kind: Movie.Kind) -> Movie? {
        let all = (movies.all + (series?.all ?? [])).map(\.movie)
        return all.first { $0.kind == kind } ?? all.first
    }
}
