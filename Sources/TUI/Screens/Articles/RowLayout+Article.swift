import Feeds
import Library

extension RowLayout {
    /// From this width on, the source has a column of its own. Below it, it is named where the title leaves room.
    private static let widthWithSources: Int = 72

    func roomyLines(for row: ArticleRow) -> [Line] {
        let age = row.article.date.map { Line(" · \(Age(of: $0, at: now).short)", style: .dim) } ?? Line()
        return lines(
            mark: row.mark, title: row.article.title, style: .headline(isRead: row.isRead),
            facts: row.source + age + row.badges)
    }

    func compactLine(for row: ArticleRow, time: String, namesSource: Bool) -> Line {
        let title = Line(row.article.title, style: .headline(isRead: row.isRead)).highlighting(search)
        let badges = row.badges.truncated(to: width / 4)
        var trailing = Line().padded(to: 6 - time.count) + Line(time, style: .dim)
        let spare = width - trailing.width - badges.width - title.width - 5
        if namesSource, width >= Self.widthWithSources {
            let column = min(22, width / 5)
            trailing = Line(" ") + row.source.truncated(to: column).padded(to: column + 1) + trailing
        } else if namesSource, spare >= min(10, row.source.width) {
            trailing = row.source.truncated(to: spare) + Line(" ") + trailing
        }
        let text = title.truncated(to: width - trailing.width - badges.width - 3) + badges
        return (row.mark.padded(to: 2) + text).justified(with: trailing, to: width)
    }
}

extension ArticleRow {
    fileprivate var mark: Line { isRead ? Line() : Line("●", style: .hue(of: article.source)) }

    fileprivate var source: Line {
        Line(article.source, style: .hue(of: article.source))
            + Line(otherSources.isEmpty ? "" : " +\(otherSources.count)", style: .dim)
    }

    /// What the user has done to the article, and whether it can be played.
    fileprivate var badges: Line {
        let sign: String? =
            switch article.files.first?.kind {
            case .audio: "♪"
            case .video: "▶"
            default: nil
            }
        let badges =
            [Line(isSaved ? "★" : "", style: .accent), Line(sign ?? "", style: .dim)]
            + tags.map { Line("#\($0)", style: .accent) }
        return badges.filter { !$0.spans.isEmpty }.reduce(Line()) { $0 + Line(" ") + $1 }
    }
}
