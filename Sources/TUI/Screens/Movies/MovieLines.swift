import Feeds
import FoundationEssentials
import Providers
import ViewModels

/// A movie as a row of a list: a line of a table where there is room, and otherwise a title over its facts.
@MainActor
struct MovieLines {
    private static let narrowestTable: Int = 70
    private static let widestTitle: Int = 56

    let movie: Movie
    let marks: MovieMarks
    let remark: String?
    let layout: RowLayout

    var lines: [Line] {
        let (title, badges) = (Line(movie.title, style: .bold).highlighting(layout.search), marks.badges(of: movie))
        guard layout.width >= Self.narrowestTable else {
            return [title.truncated(to: layout.width - 1 - badges.width) + badges, facts].map { Line(" ") + $0 }
        }
        let titleWidth = min(layout.width * 9 / 20, Self.widestTitle)
        let name = Line(" ") + title.truncated(to: titleWidth - 3 - badges.width) + badges
        return [name.padded(to: titleWidth) + facts]
    }

    /// What a guess says of a movie would pass for fact, so a doubtful row names the guess.
    private var facts: Line {
        let year = Line(movie.year.map(String.init) ?? "", style: .dim)
        let entry = marks.ownEntry(of: movie)
        if let doubt = entry?.doubt { return [year, Line(doubt, style: .italic)].dotted }
        if movie.genres.isEmpty, let match = entry?.match, match != .sure {
            return [year, Line("not matched\(match == .waiting ? " yet" : "")", style: .dim)].dotted
        }
        return [movie.shortFacts, Line(remark ?? "", style: .italic)].dotted
    }
}
