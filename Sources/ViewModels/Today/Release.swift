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
        // An episode that came while the user was away is still new to them.
        let episodeDays =
            min(
                Self.episodeDays.lowerBound, LocalTime(visit.since).dayNumber - LocalTime(visit.seenAt).dayNumber)...Self
            .episodeDays.upperBound
        let isWithin = { (day: Date?, days: ClosedRange<Int>) in day.map { days.contains($0.days(from: visit.seenAt)) }
        }
        let episodes = [latest?.run?.lastEpisode, latest?.run?.nextEpisode].compactMap(\.self)
            .filter { isWithin($0.airDate, episodeDays) == true }
        self.movie = movie
        episode = episodes.last { isWithin($0.airDate, episodeDays.lowerBound...0) == true } ?? episodes.first

        let opening = latest?.movie.releaseDate ?? movie.releaseDate
        guard let day = episode?.airDate ?? (isWithin(opening, Self.openingDays) == true ? opening : nil) else {
            return nil
        }
        self.day = day
    }
}
