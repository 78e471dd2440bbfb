import Feeds

/// A movie's details with their appended parts, any of which may be missing.
struct TMDbDetails: Decodable {
    private struct Parts: Decodable {
        private enum CodingKeys: String, CodingKey {
            case tagline, runtime, credits, videos, recommendations, translations
            case providers = "watch/providers"
        }

        @Lenient var tagline: String?
        @Lenient var runtime: UInt16?
        @Lenient var credits: TMDbCredits?
        @Lenient var videos: TMDbVideos?
        @Lenient var providers: TMDbProviders?
        @Lenient var recommendations: TMDbPage?
        @Lenient var translations: TMDbTranslations?
    }

    private let head: TMDbMovie
    private let parts: Parts

    init(from decoder: any Decoder) throws {
        head = try TMDbMovie(from: decoder)
        parts = try Parts(from: decoder)
    }

    /// The country's code is in capitals.
    func details(country: String) -> MovieDetails {
        var movie = head.movie
        movie.synopsis = movie.synopsis ?? parts.translations?.englishSynopsis
        return MovieDetails(
            movie: movie, tagline: parts.tagline?.plainLine,
            runtimeMinutes: parts.runtime.flatMap { $0 > 0 ? Int($0) : nil },
            directors: parts.credits?.directors ?? [], cast: parts.credits?.roles ?? [],
            trailer: parts.videos?.trailer, offers: parts.providers?.offers(in: country),
            similar: parts.recommendations?.movies ?? [])
    }
}
