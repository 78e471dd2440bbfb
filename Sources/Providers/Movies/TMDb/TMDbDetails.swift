import Feeds

/// A movie's details with their appended parts, any of which may be missing.
struct TMDbDetails: Decodable {
    private struct Parts: Decodable {
        private enum CodingKeys: String, CodingKey {
            case tagline, runtime, credits, videos, recommendations, translations
            case providers = "watch/providers"
            case imdbID = "imdb_id"
            case externalIDs = "external_ids"
        }

        @Lenient var tagline: String?
        @Lenient var runtime: UInt16?
        @Lenient var imdbID: String?
        @Lenient var externalIDs: TMDbExternalIDs?
        @Lenient var credits: TMDbCredits?
        @Lenient var videos: TMDbVideos?
        @Lenient var providers: TMDbProviders?
        @Lenient var recommendations: TMDbPage?
        @Lenient var translations: TMDbTranslations?
    }

    private let head: TMDbMovie
    private let parts: Parts
    private let series: TMDbSeries?

    init(from decoder: any Decoder) throws {
        head = try TMDbMovie(from: decoder)
        parts = try Parts(from: decoder)
        series = head.movie.kind == .series ? try TMDbSeries(from: decoder) : nil
    }

    /// The country's code is in capitals.
    func details(country: String) -> MovieDetails {
        var movie = head.movie
        movie.synopsis = movie.synopsis ?? parts.translations?.englishSynopsis
        let (offers, run) = (parts.providers?.offers(in: country), series?.run)
        movie.runtimeMinutes = parts.runtime.flatMap { $0 > 0 ? Int($0) : nil } ?? run?.lastEpisode?.runtimeMinutes
        movie.imdbID = parts.imdbID ?? parts.externalIDs?.imdbID
        movie.streamers = offers?.filter { $0.kind == .stream || $0.kind == .free }.flatMap(\.providers)
        return MovieDetails(
            movie: movie, tagline: parts.tagline?.plainLine,
            directors: series?.creators?.all.compactMap(\.person) ?? parts.credits?.directors ?? [],
            cast: parts.credits?.roles ?? [], trailer: parts.videos?.trailer, offers: offers,
            similar: parts.recommendations?.movies ?? [], run: run)
    }
}
