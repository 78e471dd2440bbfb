import Library
import Providers

/// Something on Today that can be selected.
package enum TodayRow: Identifiable, Sendable {
    package enum Part: Sendable {
        case stories, rarities, watches, hackerNews, movies
    }

    /// A member of an open group has no rank.
    case story(ArticleRow, rank: Int?)
    /// An article from a feed that seldom posts.
    case rarity(ArticleRow)
    case watch(Briefing.WatchCount)
    case hackerNews(StoryRow)
    case movie(Release)

    package var id: String {
        switch self {
        case .story(let row, _), .rarity(let row): row.id
        case .watch(let entry): "watch \(entry.watch.id)"
        case .hackerNews(let row): "story \(row.id)"
        case .movie(let release): "movie \(release.movie.id)"
        }
    }

    package var part: Part {
        switch self {
        case .story: .stories
        case .rarity: .rarities
        case .watch: .watches
        case .hackerNews: .hackerNews
        case .movie: .movies
        }
    }

    /// The marks of a row that can be read.
    var marks: ArticleRow? {
        if case .hackerNews(let row) = self { row.marks } else { article }
    }

    var article: ArticleRow? {
        switch self {
        case .story(let row, _), .rarity(let row): row
        case .watch, .hackerNews, .movie: nil
        }
    }
}
