import Feeds
import FoundationEssentials
import Providers

/// A movie on the watchlist that is opening, or a series there with a new episode.
package struct Release: Sendable {
    /// A movie is news from a week before it opens until three days after.
    static let openingDays: ClosedRange<Int> = -3...7
    /// An episode is news from the day before, because a weekly series always has one within the week.
    private static let episodeDays: ClosedRange<Int> = -3...1

    package let movie: Movie
    package let episode: Episode?
    /// The day, as midnight in UTC.
    package let day: Date

    /// Fails if there is no news of the movie. `latest` is what its provider says now, since dates slip.
    init?(of movie: Movie, latest: MovieDetails?, during visit: TodayVisit) {
        let opening = latest?.movie.releaseDate ?? movie.releaseDate
        let episode = latest?.run.flatMap { Self.newEpisode(of: $0, during: visit) }
        let isOpening = Self.openingDays.contains(opening?.days(from: visit.seenAt) ?? .max)
        guard episode != nil || isOpening, let day = episode?.airDate ?? opening else { return nil }
        self.movie = movie
        self.episode = episode
        self.day = day
    }

    /// An episode that came while the user was away is still new to them. One that is out beats one that is to come.
    private static func newEpisode(of run: SeriesRun, during visit: TodayVisit) -> Episode? {
        let daysAway = LocalTime(visit.seenAt).dayNumber - LocalTime(visit.since).dayNumber
        let newDays = min(episodeDays.lowerBound, -daysAway)...episodeDays.upperBound
        let days = { (episode: Episode) in episode.airDate?.days(from: visit.seenAt) ?? .max }
        let new = [run.lastEpisode, run.nextEpisode].compactMap(\.self).filter { newDays.contains(days($0)) }
        return new.last { days($0) <= 0 } ?? new.first
    }
}
