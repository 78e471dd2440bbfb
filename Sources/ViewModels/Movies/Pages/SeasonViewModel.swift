import Feeds
import Providers
import Reactive

/// The episodes of one season of a series.
package final class SeasonViewModel: DetailViewModel<[Episode]> {
    package let series: Movie
    package let season: SeriesRun.Season
    /// All the seasons of the series.
    package let seasons: [SeriesRun.Season]
    package let credit: Service

    private let notices: NoticeStore

    init(
        _ season: SeriesRun.Season, among seasons: [SeriesRun.Season], of series: Movie, provider: any MovieProvider,
        notices: NoticeStore
    ) {
        self.series = series
        self.season = season
        self.seasons = seasons
        self.notices = notices
        credit = provider.service
        super.init { provider.episodes(of: series, season: season.number, freshness: $0) }
    }

    /// The next or the previous season. If there is none, a notice says so.
    package func turn(by offset: Int) -> SeriesRun.Season? {
        guard let index = seasons.firstIndex(of: season), seasons.indices.contains(index + offset) else {
            notices.postNoMore()
            return nil
        }
        return seasons[index + offset]
    }
}
