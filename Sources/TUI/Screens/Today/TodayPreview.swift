import Feeds
import FoundationEssentials
import Library
import Providers
import Search
import ViewModels

extension Prose {
    /// What a wide window shows of the row that is selected on Today.
    init(previewOf row: TodayRow, marks: MovieMarks, size: Size, in frame: Frame) {
        self.init(width: min(Prose.maximumWidth, size.width))
        let rows = min(16, size.height / 3)
        switch row {
        case .story(let row, _), .rarity(let row):
            addHeading(of: row, wordCount: row.wordCount, highlighting: .empty, now: frame.now)
            let picture = row.pictured
            let room = FigureRoom(
                for: [picture?.picture], feedHost: picture?.feedHost, maximumRows: rows, in: frame.pictures)
            add(room.figure(picture?.picture, aspect: 16 / 9, columns: width))
            addParagraph(row.gist)
            addHeadlines(ofGroupOf: row, highlighting: .empty)
        case .watch(let entry):
            add(Line("“\(entry.watch.title)”", style: .bold))
            add(Line("\(entry.count.grouped) new in this watch", style: .dim))
        case .hackerNews(let row):
            addHeading(of: row.story, isSaved: row.marks.isSaved, now: frame.now)
        case .movie(let release):
            let movie = release.movie
            let room = FigureRoom(for: [movie.poster], maximumRows: rows, in: frame.pictures)
            let poster = room.figure(movie.poster, aspect: Movie.posterAspect, columns: width / 3)
            self = Prose(movie, marks: marks, aside: release.episode?.fullTitle, poster: poster, width: width)
        }
    }
}
