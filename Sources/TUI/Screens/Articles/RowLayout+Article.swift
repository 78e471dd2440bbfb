import Feeds
import Library

extension RowLayout {
    func roomyLines(for row: ArticleRow) -> [Line] {
        let age = row.article.date.map { Line(" · \(Age(of: $0, at: now).short)", style: .dim) } ?? Line()
        return lines(
            mark: row.mark, title: row.article.title, style: row.titleStyle,
            facts: row.source + age + row.badges)
    }

    func compactLine(for row: ArticleRow, time: String, namesSource: Bool) -> Line {
        let title = Line(row.article.title, style: row.titleStyle).highlighting(search)
        let badges = row.badges.truncated(to: max(width / 4, row.outletCount.width + 2))
        var trailing = Line().padded(to: (time.count > 3 ? 6 : 3) - time.count) + Line(time, style: .dim)
        if namesSource, width >= 40 {
            let column = width < 64 ? 9 : min(22, width / 5)
            trailing = row.source.truncated(to: column).padded(to: column + 1) + trailing
        }
        let room = width - trailing.width
        let text = row.mark.padded(to: 2) + title.truncated(to: room - badges.width - 3) + badges
        return text.padded(to: room) + trailing
    }
}

extension ArticleRow {
    /// A highlighted article has a mark of its own shape, which it keeps, hollow, once it is read.
    var mark: Line {
        if isHighlighted { return Line(isRead ? "◇" : "◆", style: .warning) }
        // The mark is hollow once a group's lead is read, until the rest are.
        return isAllRead ? Line() : Line(isRead ? "○" : "●", style: .hue(of: article.source))
    }

    var titleStyle: Style {
        Style.headline(isRead: isRead).adding(isHighlighted && !isRead ? .warning : .plain)
    }

    var source: Line {
        Line(article.source, style: .hue(of: article.source))
            + Line(otherSources.isEmpty ? "" : " +\(otherSources.count)", style: .dim)
    }

    /// How many outlets the row's group has, and whether that is open.
    var outletCount: Line {
        guard let group else { return Line() }
        return Line("\(foldedRows.isEmpty ? "▾" : "▸") \(group.outlets.count) outlets", style: .accent)
    }

    var badges: Line { group == nil ? ownBadges : Line("  ") + outletCount + ownBadges }

    /// What the user has done to the article, and whether it can be played.
    var ownBadges: Line {
        let marks = [isSaved ? "★" : "", note == nil ? "" : "✎"].map { Line($0, style: .accent) }
        let playing = Line(article.audioOrVideo?.badge ?? "", style: .dim)
        let badges = marks + [playing] + tags.map { Line("#\($0)", style: .accent) }
        return badges.filter { !$0.spans.isEmpty }.reduce(Line()) { $0 + Line(" ") + $1 }
    }
}
