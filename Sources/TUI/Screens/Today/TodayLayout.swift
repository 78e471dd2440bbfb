import Feeds
import FoundationEssentials
import Library
import Providers
import Search
import ViewModels

/// How Today's rows look in a column of some width.
@MainActor
struct TodayLayout {
    private static let indent: Int = 3

    let width: Int
    /// Whether there is the height for gaps between the stories, and for a large picture beside the first.
    let room: (hasGaps: Bool, hasLeadPicture: Bool)
    let pictures: PicturePlan
    let now: Date

    /// The rows under the headings of their parts.
    func blocks(of rows: [(offset: Int, element: TodayRow)]) -> [TodayColumn.Block] {
        var blocks: [TodayColumn.Block] = []
        var part: TodayRow.Part?
        for (index, row) in rows {
            if row.part != part {
                if part != nil { blocks.append(TodayColumn.Block(Line())) }
                blocks.append(TodayColumn.Block(Line(row.part.title, style: .strongAccent)))
            } else if case .story(_, rank: .some) = row, room.hasGaps {
                blocks.append(TodayColumn.Block(Line()))
            }
            part = row.part
            blocks.append(TodayColumn.Block(row: index, content: content(of: row)))
        }
        return blocks
    }

    private func content(of row: TodayRow) -> RowContent {
        switch row {
        case .story(let story, let rank?):
            return content(ofStory: story, rank: rank)
        case .story(let member, nil):
            let margin = Line().padded(to: Self.indent) + Line("│ ", style: .rule)
            return RowContent(lines: lines(of: member, width: width - margin.width).map { margin + $0 })
        case .rarity(let article):
            return RowContent(lines: lines(of: article, width: width))
        case .watch(let entry):
            let name = Line("“\(entry.watch.name ?? entry.watch.text)”", style: .bold)
            return fact(name, Line("\(entry.count.grouped) new", style: .accent))
        case .hackerNews(let story):
            let points = Line(story.story.points.map { "\($0) " } ?? "", style: .dim).alignedRight(in: 5)
            let title = Line(story.story.title, style: .headline(isRead: story.marks.isRead)) + story.marks.badges
            return RowContent(lines: title.hanging(from: points, to: width, limit: 2))
        case .movie(let movie):
            return fact(Line(movie.title, style: .bold), Line(movie.opening(at: now), style: .accent))
        }
    }

    private func fact(_ subject: Line, _ detail: Line) -> RowContent {
        RowContent(lines: [Line("  ") + subject.truncated(to: width - detail.width - 3) + Line(" ") + detail])
    }

    /// The source is at the right of the last line, or has a line to itself.
    private func lines(of row: ArticleRow, width: Int) -> [Line] {
        let source = row.source.truncated(to: width / 2)
        let title = Line(row.article.title, style: row.titleStyle) + row.badges
        var lines = title.hanging(from: row.mark.padded(to: 2), to: width, limit: 2)
        let last = lines.last.flatMap { $0.width + 2 + source.width <= width ? lines.popLast() : nil }
        return lines + [(last ?? Line()).justified(with: source, to: width)]
    }

    // MARK: Stories

    private func content(ofStory row: ArticleRow, rank: Int) -> RowContent {
        let picture = figure(of: row, isLead: rank == 1)
        let width = width - (picture.map { $0.size.width + 2 } ?? 0)
        let margin = Line().padded(to: Self.indent)
        let number = Line("\(rank) ", style: row.isRead ? .dim : .strongAccent).alignedRight(in: Self.indent)
        let age = Line(row.article.date.map { Age(of: $0, at: now).short } ?? "", style: .dim)
        let count = row.group == nil ? age : row.outletCount
        let title = Line(row.article.title, style: row.titleStyle) + row.marks
        var lines = title.hanging(from: number, to: width - count.width - 2, limit: 2)
        lines[0] = lines[0].justified(with: count, to: width)

        let gistRows = max(1, (picture?.size.height ?? 0) - lines.count - 1)
        let gist = row.gist.map { Line($0, style: row.isRead ? .dim : .plain) }
        lines += gist?.hanging(from: margin, to: width, limit: gistRows) ?? []
        return RowContent(lines: lines + [margin + sources(of: row, width: width - Self.indent)], thumbnail: picture)
    }

    /// Names as many outlets as fit.
    private func sources(of row: ArticleRow, width: Int) -> Line {
        let wordings = (1...5).reversed().lazy.map { count in
            let (names, rest) = row.outlets(naming: count)
            return names.map { Line($0, style: .hue(of: $0)) }.joined(by: Line(", ", style: .dim))
                + Line(rest, style: .dim)
        }
        return (wordings.first { $0.width <= width } ?? wordings.last ?? Line()).truncated(to: width)
    }

    private func figure(of row: ArticleRow, isLead: Bool) -> Figure? {
        let isLarge = isLead && room.hasLeadPicture && width >= 68
        guard isLarge || pictures.graphics.showsThumbnails && width >= 60, let article = row.pictured else {
            return nil
        }
        let room = FigureRoom(
            for: [article.picture], feedHost: article.feedHost, maximumRows: isLarge ? 6 : 3, in: pictures)
        return room.figure(article.picture, aspect: 16 / 9, columns: isLarge ? 22 : 12)
    }
}

extension ArticleRow {
    /// The lead if it has a picture, or else the first member that has.
    var pictured: Article? {
        ([article] + (group?.others.map(\.article) ?? [])).first { $0.picture != nil }
    }
}
