import Feeds
import FoundationEssentials

/// A movie or a series as Cinemeta sends it, with its numbers in strings. A list's row has only some of the fields.
struct CinemetaMovie: Decodable {
    private enum CodingKeys: String, CodingKey {
        case id, type, name, description, releaseInfo, year, released, imdbRating, runtime, genres, genre, cast,
            director
        case poster, trailerStreams, trailers, status, videos
        case tmdbID = "moviedb_id"
    }

    /// A video on YouTube, in either of its forms.
    struct Trailer: Decodable {
        @Lenient var ytId: String?
        @Lenient var source: String?
    }

    let id: String
    @Lenient var type: String?
    @Lenient var name: String?
    @Lenient var description: String?
    @Lenient var releaseInfo: String?
    @Lenient var year: String?
    @Lenient var released: String?
    @Lenient var imdbRating: String?
    @Lenient var runtime: String?
    @Lenient var genres: Rows<String>?
    @Lenient var genre: Rows<String>?
    @Lenient var cast: Rows<String>?
    @Lenient var director: Rows<String>?
    @Lenient var poster: WebAddress?
    @Lenient var trailerStreams: Rows<Trailer>?
    @Lenient var trailers: Rows<Trailer>?
    @Lenient var tmdbID: UInt?
    @Lenient var status: String?
    @Lenient var videos: Rows<CinemetaEpisode>?

    var movie: Movie {
        var movie = Movie(
            id: id, kind: type == "series" ? .series : .movie, title: name?.decodingEntities.plainLine ?? "",
            year: releaseYear, releaseDate: released.flatMap(Date.init(isoDay:)), rating: rating,
            genres: (Self.names(genres) + Self.names(genre)).distinct(by: \.self),
            synopsis: description?.decodingEntities.plainLine, poster: poster,
            link: WebAddress(host: "www.imdb.com", path: "/title/\(id)/"), runtimeMinutes: minutes)
        movie.tmdbID = tmdbID
        return movie
    }

    /// Cinemeta sends the episodes of all seasons at once, in no order.
    var episodes: [Episode] { (videos?.all ?? []).compactMap(\.episode).inOrder.distinct(by: \.code) }

    func details(at now: Date) -> MovieDetails {
        MovieDetails(
            movie: movie, directors: Self.names(director).map { Person(name: $0) },
            cast: Self.names(cast).map { MovieDetails.Role(actor: Person(name: $0)) }, trailer: trailer,
            run: type == "series" ? run(at: now) : nil)
    }

    /// The years of a series that is still running have nothing after their dash.
    private func run(at now: Date) -> SeriesRun {
        let episodes = episodes
        let seasons = Dictionary(grouping: episodes, by: \.season).map { number, own in
            SeriesRun.Season(number: number, episodeCount: own.count, year: own.compactMap(\.airDate).min()?.year)
        }
        let dated = episodes.filter { $0.season > 0 && $0.airDate != nil }
        let isOut = { (episode: Episode) in episode.airDate?.days(from: now) ?? 0 <= 0 }
        let next = dated.first { !isOut($0) }
        let hasLastYear = (releaseInfo ?? year)?.split { !$0.isNumber }.count == 2
        return SeriesRun(
            seasons: seasons, lastEpisode: dated.last(where: isOut), nextEpisode: next,
            hasEnded: next == nil && (hasLastYear || status == "Ended"))
    }

    /// Whether this is a movie that TMDb listed. Title and year decide only where the record lacks TMDb's number.
    func isSame(as other: Movie) -> Bool {
        if let tmdbID { return tmdbID == other.tmdbID }
        return releaseYear != nil && releaseYear == other.year && movie.title.lowercased() == other.title.lowercased()
    }

    /// The year, read from text such as "1994", "2011–2019" or a whole date.
    private var releaseYear: Int? {
        let numbers = [releaseInfo, year, released].compactMap { $0?.trimmed.prefix(while: \.isNumber) }
        return numbers.first { $0.count == 4 }.flatMap { Int($0) }
    }

    private var rating: Double? {
        guard let rating = imdbRating.flatMap({ Double($0.trimmed) }), rating > 0, rating <= 10 else { return nil }
        return rating
    }

    /// The running time, read from text such as "142 min" or "2h 22min".
    private var minutes: Int? {
        guard let runtime else { return nil }
        let (before, after) = runtime.lowercased().cut(at: "h")
        let total = after.map { Self.number(in: before) * 60 + Self.number(in: $0) } ?? Self.number(in: before)
        return total > 0 ? total : nil
    }

    private var trailer: WebAddress? {
        let videos = (trailerStreams?.all ?? []) + (trailers?.all ?? [])
        let key = videos.compactMap { ($0.ytId ?? $0.source)?.plainLine }.first
        return key.map { WebAddress(host: "www.youtube.com", path: "/watch", query: ["v": $0]) }
    }

    private static func number(in text: String) -> Int {
        Int(UInt16(text.drop { !$0.isNumber }.prefix(while: \.isNumber)) ?? 0)
    }

    private static func names(_ rows: Rows<String>?) -> [String] {
        (rows?.all ?? []).compactMap(\.decodingEntities.plainLine).distinct(by: \.self)
    }
}
