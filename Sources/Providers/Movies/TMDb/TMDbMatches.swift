import Feeds

/// What TMDb has under another service's identifier.
struct TMDbMatches: Decodable {
    private enum CodingKeys: String, CodingKey {
        case movies = "movie_results"
    }

    let movies: Rows<TMDbMovie>
}
