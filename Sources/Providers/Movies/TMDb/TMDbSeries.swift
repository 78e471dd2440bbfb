import Feeds
import FoundationEssentials

/// The fields that only a series has in its details.
struct TMDbSeries: Decodable {
    private enum CodingKeys: String, CodingKey {
        case seasons, status
        case creators = "created_by"
        case lastEpisode = "last_episode_to_air"
        case nextEpisode = "next_episode_to_air"
    }

    @Lenient var seasons: Rows<TMDbSeason>?
    @Lenient var status: String?
    @Lenient var creators: Rows<TMDbCredits.Member>?
    @Lenient var lastEpisode: TMDbEpisode?
    @Lenient var nextEpisode: TMDbEpisode?

    var run: SeriesRun {
        SeriesRun(
            seasons: seasons?.all.map(\.season) ?? [], lastEpisode: lastEpisode?.episode,
            nextEpisode: nextEpisode?.episode, hasEnded: status == "Ended" || status == "Canceled")
    }
}

/// A season, which has its episodes only when it is asked for by itself.
struct TMDbSeason: Decodable {
    private enum CodingKeys: String, CodingKey {
        case episodes
        case number = "season_number"
        case episodeCount = "episode_count"
        case airDate = "air_date"
    }

    let number: UInt16
    @Lenient var episodeCount: UInt16?
    @Lenient var airDate: String?
    @Lenient var episodes: Rows<TMDbEpisode>?

    var season: SeriesRun.Season {
        SeriesRun.Season(
            number: Int(number), episodeCount: Int(episodeCount ?? 0), year: airDate.flatMap(TMDbMovie.year))
    }
}

struct TMDbEpisode: Decodable {
    private enum CodingKeys: String, CodingKey {
        case name, overview, runtime
        case season = "season_number"
        case number = "episode_number"
        case airDate = "air_date"
    }

    let season: UInt16
    let number: UInt16
    @Lenient var name: String?
    @Lenient var overview: String?
    @Lenient var runtime: UInt16?
    @Lenient var airDate: String?

    var episode: Episode {
        Episode(
            season: Int(season), number: Int(number), title: name?.plainLine,
            airDate: airDate.flatMap(Date.init(isoDay:)), runtimeMinutes: runtime.flatMap { $0 > 0 ? Int($0) : nil },
            synopsis: overview?.plainLine)
    }
}
