import Feeds
import FoundationEssentials
import Library
import Providers
import Search
import ViewModels

/// How Today's rows look in a column of some size.
@MainActor
struct TodayLayout {
    private static let indent: Int = 3

    let width: Int
    let height: Int
    /// Whether the first story may have a large picture, which it does not beside a preview.
    let showsLeadPicture: Bool
    let pictures: PicturePlan
    let now: Date

    private var isTall: Bool { height >= 44 }

    /// The rows under the headings of their parts.
    func blocks(of rows: [(offset: Int, element: TodayRow)]) -> [TodayColumn.Block] {
        var blocks: [TodayColumn.Block] = []
        var part: TodayRow.Part?
        for (index, row) in rows {
            if row.part != part {
                if part != nil { blocks.append(TodayColumn.Block(Line())) }
                blocks.append(TodayColumn.Block(Line(row.part.title, style: .strongAccent)))
            } else if case .story(_, rank: .some) = row, height >= 16 {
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
            let name = Line("“\(entry.watch.title)”")
            return fact(name, Line("\(entry.count.grouped) new", style: .accent))
        case .hackerNews(let story):
            let points = Line(story.story.points.map { "\($0) " } ?? "", style: .dim).alignedRight(in: 5)
            let title = Line(story.story.title, style: Self.style(isRead: story.marks.isRead)) + story.marks.ownBadges
            return RowContent(lines: title.hanging(from: points, to: width, limit: isTall ? 2 : 1))
        case .movie(let release):
            return fact(Line(release.movie.title), Line(release.news(at: now), style: .accent))
        }
    }

    private func fact(_ subject: Line, _ detail: Line) -> RowContent {
        let (margin, whole) = (Line("  "), subject + Line(" ") + detail)
        let lines =
            whole.width + margin.width <= width ? [whole] : [subject.truncated(to: width - margin.width), detail]
        return RowContent(lines: lines.map { margin + $0 })
    }

    /// An article in at most two lines, with its source at the right of the last.
    private func lines(of row: ArticleRow, width: Int) -> [Line] {
        let source = row.source.truncated(to: width / 2)
        let title = Line(row.article.title, style: row.isHighlighted ? row.titleStyle : Self.style(isRead: row.isRead))
        var lines = (title + row.ownBadges).hanging(from: row.mark.padded(to: 2), to: width, limit: 2)
        let last = lines.count == 1 && lines[0].width + 2 + source.width > width ? Line() : lines.removeLast()
        return lines + [last.justified(with: source, to: width)]
    }

    /// Only the top stories are bold, so that they stand out.
    private static func style(isRead: Bool) -> Style { isRead ? .dim : .plain }

    // MARK: Stories

    private func content(ofStory row: ArticleRow, rank: Int) -> RowContent {
        let picture = figure(of: row, isLead: rank == 1)
        let width = width - (picture.map { $0.size.width + 2 } ?? 0)
        let margin = Line().padded(to: Self.indent)
        let number = Line("\(rank) ", style: row.isRead ? .dim : .strongAccent).alignedRight(in: Self.indent)
        let mark = row.isHighlighted ? row.mark + Line(" ") : Line()
        let title = (mark + Line(row.article.title, style: row.titleStyle)).hanging(from: number, to: width, limit: 2)

        let gistRows = max(isTall ? 2 : 1, (picture?.size.height ?? 0) - title.count - 1)
        let gist = row.gist.map { Line($0, style: Self.style(isRead: row.isRead)) }?
            .hanging(from: margin, to: width, limit: gistRows)

        let age = Line(row.article.date.map { Age(of: $0, at: now).short } ?? "", style: .dim)
        let count = (row.ownBadges + Line("  ")).truncated(to: width / 4) + (row.group == nil ? age : row.outletCount)
        let sources = margin + sources(of: row, width: width - Self.indent - count.width - 1)
        return RowContent(lines: title + (gist ?? []) + [sources.justified(with: count, to: width)], thumbnail: picture)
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
        let isLarge = isLead && showsLeadPicture && height >= 26 && width >= 68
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
        withOthers.map(\.article).first { $0.picture != nil }
    }
}
