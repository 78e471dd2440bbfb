import FoundationEssentials

/// The seasons of a series, and how far it has got.
package struct SeriesRun: Hashable, Sendable {
    package struct Season: Hashable, Sendable {
        /// The specials are season 0.
        package var number: Int
        package var episodeCount: Int
        package var year: Int?

        package var title: String { number == 0 ? "Specials" : "Season \(number)" }
    }

    /// The seasons in order, with the specials last.
    package let seasons: [Season]
    package let lastEpisode: Episode?
    package let nextEpisode: Episode?
    package let hasEnded: Bool

    init(seasons: [Season], lastEpisode: Episode?, nextEpisode: Episode?, hasEnded: Bool) {
        let ordered = seasons.filter { $0.episodeCount > 0 }.sorted { $0.number < $1.number }
        self.seasons = ordered.filter { $0.number > 0 } + ordered.filter { $0.number == 0 }
        self.lastEpisode = lastEpisode
        self.nextEpisode = nextEpisode
        self.hasEnded = hasEnded
    }
}

package struct Episode: Hashable, Sendable {
    package var season: Int
    package var number: Int
    package var title: String?
    /// The day that it is first shown, as midnight in UTC.
    package var airDate: Date?
    package var runtimeMinutes: Int?
    package var synopsis: String?

    /// Its place in the series, as in "S2 E5".
    package var code: String { season == 0 ? "Special \(number)" : "S\(season) E\(number)" }
}

extension Sequence<Episode> {
    var inOrder: [Episode] { sorted { ($0.season, $0.number) < ($1.season, $1.number) } }
}
