import Feeds
import Library

extension RowLayout {
    /// From this width on, the source has a column of its own. Below it, it has what room the title leaves.
    private static let widthWithSources: Int = 72

    func roomyLines(for row: ArticleRow) -> [Line] {
        let age = row.article.date.map { Line(" · \(Age(of: $0, at: now).short)", style: .dim) } ?? Line()
        return lines(
            mark: row.mark, title: row.article.title, style: row.titleStyle, facts: row.source + age + row.badges)
    }

    func compactLine(for row: ArticleRow, time: String, namesSource: Bool) -> Line {
        let timeColumn = Line().padded(to: 6 - time.count) + Line(time, style: .dim)
        let source = namesSource ? row.source : Line()
        let sourceWidth = namesSource && width >= Self.widthWithSources ? min(22, width / 5) : 0
        let trailing =
            sourceWidth > 0 ? source.truncated(to: sourceWidth).padded(to: sourceWidth + 1) + timeColumn : timeColumn

        let room = width - trailing.width - 3
        let badges = row.badges.truncated(to: room / 3)
        var text =
            Line(row.article.title, style: row.titleStyle).highlighting(search).truncated(to: room - badges.width)
            + badges
        let spare = room - text.width - 2
        if sourceWidth == 0, spare >= 6 { text += Line("  ") + source.truncated(to: spare) }
        return (row.mark.padded(to: 2) + text).justified(with: trailing, to: width)
    }
}

extension ArticleRow {
    fileprivate var mark: Line { isRead ? Line() : Line("●", style: .accent) }
    fileprivate var titleStyle: Style { isRead ? .dim : .bold }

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
