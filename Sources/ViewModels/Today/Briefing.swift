import Feeds
import FoundationEssentials
import Library
import Providers

/// What has happened since a date: the parts of Today.
package struct Briefing {
    package struct WatchCount: Equatable, Sendable {
        package let watch: Watch
        /// How many of its articles are new and unread.
        package let count: Int
    }

    package var since: Date
    /// Whether `since` is when the user marked Today as done.
    package var isSinceDone: Bool = false
    package var headlines: Headlines = Headlines()
    package var watches: [WatchCount] = []
    package var hackerNews: [StoryRow] = []
    /// The news of the watchlist, the earliest first.
    package var movies: [Release] = []
    /// The services behind the parts that have anything.
    package var credits: [Service] = []

    package var isEmpty: Bool { rows { [$0] }.isEmpty }

    /// The rows of all the parts, in order. `opening` gives those of one story, its lead's first.
    package func rows(opening: (ArticleRow) -> [ArticleRow]) -> [TodayRow] {
        let stories = headlines.stories.enumerated().flatMap { index, story in
            opening(story).map { TodayRow.story($0, rank: $0.id == story.id ? index + 1 : nil) }
        }
        let parts: [[TodayRow]] = [
            stories, headlines.rarities.map(TodayRow.rarity), watches.map(TodayRow.watch),
            hackerNews.map(TodayRow.hackerNews), movies.map(TodayRow.movie),
        ]
        return Array(parts.joined())
    }
}
