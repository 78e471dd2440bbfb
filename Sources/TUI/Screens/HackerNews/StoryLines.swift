import Feeds
import FoundationEssentials
import Providers
import ViewModels

/// A story as a row of a list: a line of a table where there is room, and otherwise a title over its facts.
struct StoryLines {
    private static let narrowestTable: Int = 100
    private static let commentsWidth: Int = 15

    let row: StoryRow
    let layout: RowLayout

    private var story: Story { row.story }

    var lines: [Line] {
        let rank = layout.search.isEmpty ? story.rank.map { Line("\($0) ", style: .dim).alignedRight(in: 4) } : nil
        let margin = (rank ?? Line()) + Line(row.marks.isRead ? "  " : "● ", style: .accent)
        let width = layout.width - margin.width
        let body = layout.width >= Self.narrowestTable ? tableLines(width: width) : stackedLines(width: width)
        return body.enumerated().map { index, line in (index == 0 ? margin : Line().padded(to: margin.width)) + line }
    }

    private var title: Line {
        Line(story.title, style: .headline(isRead: row.marks.isRead)).highlighting(layout.search)
    }

    private var domain: Line {
        story.domain.map { Line($0, style: row.marks.isRead ? .dim : .hue(of: $0)) } ?? Line()
    }

    private var age: Line { Line(story.date.map { Age(of: $0, at: layout.now).short } ?? "", style: .dim) }

    private var added: Line {
        row.newCommentCount > 0 ? Line(" +\(row.newCommentCount.grouped)", style: .accent) : Line()
    }

    /// A long title wraps beside the figures, and the domain follows it if that takes no further line.
    private func tableLines(width: Int) -> [Line] {
        let points = Line(story.points.map { "\($0.grouped)▲" } ?? "", style: .dim).alignedRight(in: 7)
        let comments = Line(story.commentCount?.counting("comment") ?? "", style: .dim) + added
        let figures = points + (Line(" ") + comments).alignedRight(in: Self.commentsWidth) + age.alignedRight(in: 5)
        let room = width - figures.width
        let mark = row.marks.isSaved ? Line(" ★", style: .accent) : Line()

        var lines = title.wrapped(to: room - mark.width, limit: 2)
        let last = (lines.popLast() ?? Line()) + mark
        lines.append(last.width + 2 + domain.width <= room ? last + Line("  ") + domain : last)
        lines[0] = lines[0].padded(to: room) + figures
        return lines
    }

    /// Where room is short the words are cut first, and then the domain.
    private func stackedLines(width: Int) -> [Line] {
        let mark = Line.savedMark(if: row.marks.isSaved)
        let long = facts(point: "point", comment: "comment")
        let fitting = long.width + mark.width <= width ? long : facts(point: "pt", comment: "cmt")
        return title.wrapped(to: width, limit: 2) + [fitting.truncated(to: width - mark.width) + mark]
    }

    private func facts(point: String, comment: String) -> Line {
        let counts = [story.points?.counting(point), story.commentCount?.counting(comment)].dotted
        return [Line(counts, style: .dim) + added, age, domain].dotted
    }
}
