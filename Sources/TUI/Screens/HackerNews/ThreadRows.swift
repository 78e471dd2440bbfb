import Feeds
import FoundationEssentials
import Providers
import Search
import ViewModels

/// Sets the rows of a thread as they are asked for, at one width and for one find. Each ends in the gap beneath it.
@MainActor
final class ThreadRows {
    private static let guide: String = "│ "
    private static let narrowestExcerpt: Int = 12

    private let viewModel: ThreadViewModel
    private let width: Int
    private let highlights: SearchText
    private var texts: [CommentThread.Comment.ID: [Line]] = [:]

    init(_ viewModel: ThreadViewModel, width: Int) {
        self.viewModel = viewModel
        self.width = width
        highlights = viewModel.find.highlights
    }

    func lines(at row: Int, now: Date) -> [Line] {
        let outline = viewModel.outline
        guard let comment = outline.comment(at: row) else { return heading(now: now) }
        let margin = guides(depth: outline.depth(at: row))
        let room = width - margin.width
        let body = outline.isFolded(comment) ? [] : text(of: comment, width: room)
        let gap = guides(depth: min(outline.depth(at: row), outline.depth(at: row + 1)))
        let byline = byline(of: comment, at: row, now: now)
        let excerpt = outline.isFolded(comment) ? excerpt(of: comment, width: room - byline.width) : Line()
        return ([byline + excerpt] + body).map { margin + $0 } + [gap]
    }

    /// How many of a row's first lines the selection bar covers: a byline, or the story's title.
    func barHeight(at row: Int) -> Int {
        row == 0 ? Line(viewModel.story.title).wrapped(to: min(width, Prose.maximumWidth)).count : 1
    }

    /// Guides take a third of the width at most. Deeper comments state their depth.
    private var deepestGuide: Int { width / 3 / Self.guide.count }

    private func guides(depth: Int) -> Line {
        Line((0..<min(depth, deepestGuide)).map { Span(Self.guide, style: .hue(atDepth: $0)) })
    }

    private func text(of comment: CommentThread.Comment, width: Int) -> [Line] {
        if let lines = texts[comment.id] { return lines }
        var prose = Prose(width: min(width, Prose.maximumWidth))
        prose.add(comment.text, highlighting: highlights)
        let lines = prose.rows.map(\.line)
        texts[comment.id] = lines
        return lines
    }

    /// How a folded comment begins, which makes a list of a thread that is all folded.
    private func excerpt(of comment: CommentThread.Comment, width: Int) -> Line {
        guard width >= Self.narrowestExcerpt, let opening = comment.text.blocks.first?.plainText else { return Line() }
        let words = String(opening.prefix(2 * width)).collapsingSpaces
        return (Line("  ") + Line(words).highlighting(highlights)).truncated(to: width)
    }

    private func byline(of comment: CommentThread.Comment, at row: Int, now: Date) -> Line {
        let outline = viewModel.outline
        let badge = viewModel.isBySubmitter(comment) ? Line(" [OP]", style: .accent) : Line()
        let style = Style.author(atDepth: comment.depth)
        var parts = [Line(bylineOf: comment, style: style, badge: badge, highlighting: highlights, now: now)]
        if outline.depth(at: row) > deepestGuide { parts.append(Line("depth \(comment.depth.grouped)", style: .dim)) }
        if viewModel.isNew(comment) { parts.append(Line("● new", style: .accent)) }
        if outline.isNarrowed {
            parts += surroundings(of: comment, at: row)
        } else if outline.isFolded(comment) {
            let newCount = outline.replies(at: row).count(where: viewModel.isNew)
            let news = newCount > 0 ? ", \(newCount.grouped) new" : ""
            parts.append(Line("▸ \((comment.replyCount + 1).grouped) hidden\(news)", style: .accent))
        }
        return parts.dotted
    }

    /// What a narrowed thread leaves out round a comment.
    private func surroundings(of comment: CommentThread.Comment, at row: Int) -> [Line] {
        let parent = viewModel.outline.parent(at: row).map { "reply to \($0.author ?? "[deleted]")" }
        let replies = comment.replyCount > 0 ? comment.replyCount.counting("reply", "replies") : nil
        let fold = viewModel.outline.isFolded(comment) ? "▸" : ""
        return [Line([parent, replies].dotted, style: .dim), Line(fold, style: .accent)]
    }

    private func heading(now: Date) -> [Line] {
        var prose = Prose(width: min(width, Prose.maximumWidth))
        prose.addHeading(of: viewModel.story, isSaved: viewModel.marks.isSaved, highlighting: highlights, now: now)
        prose.add(viewModel.text, highlighting: highlights)
        prose.addGap()

        if viewModel.answer != nil {
            let news = Line(viewModel.newCount > 0 ? " · \(viewModel.newCount.grouped) new" : "", style: .accent)
            prose.add(Line(tally, style: .dim) + news)
        } else if let error = viewModel.error {
            prose.add(error, now: now)
        } else {
            prose.add(Line("Loading comments", style: .dim))
        }
        return prose.rows.map(\.line) + [Line()]
    }

    private var tally: String {
        let outline = viewModel.outline
        guard !outline.comments.isEmpty else { return "No comments yet" }
        let total = outline.comments.count.counting("comment")
        return outline.isNarrowed ? "Showing \((outline.rowCount - 1).grouped) of \(total)" : total
    }
}
