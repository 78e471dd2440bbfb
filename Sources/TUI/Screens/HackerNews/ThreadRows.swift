import Feeds
import FoundationEssentials
import Providers
import ViewModels

/// Sets the rows of a thread as they are asked for, at one width. Each ends in the gap beneath it.
@MainActor
final class ThreadRows {
    private static let guide: String = "│ "

    private let viewModel: ThreadViewModel
    private let width: Int
    private var texts: [CommentThread.Comment.ID: [Line]] = [:]

    init(_ viewModel: ThreadViewModel, width: Int) {
        self.viewModel = viewModel
        self.width = width
    }

    func lines(at row: Int, now: Date) -> [Line] {
        let outline = viewModel.outline
        guard let comment = outline.comment(at: row) else { return heading(now: now) }
        let margin = guides(depth: comment.depth)
        let body = outline.isFolded(comment) ? [] : text(of: comment, width: width - margin.width)
        let gap = guides(depth: min(comment.depth, outline.comment(at: row + 1)?.depth ?? 0))
        return ([byline(of: comment, at: row, now: now)] + body).map { margin + $0 } + [gap]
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
        prose.add(comment.text)
        let lines = prose.rows.map(\.line)
        texts[comment.id] = lines
        return lines
    }

    private func byline(of comment: CommentThread.Comment, at row: Int, now: Date) -> Line {
        let badge = viewModel.isBySubmitter(comment) ? Line(" [OP]", style: .accent) : Line()
        var parts = [Line(bylineOf: comment, style: .author(atDepth: comment.depth), badge: badge, now: now)]
        if comment.depth > deepestGuide { parts.append(Line("depth \(comment.depth.grouped)", style: .dim)) }
        if viewModel.isNew(comment) { parts.append(Line("● new", style: .accent)) }
        if viewModel.outline.isFolded(comment) {
            let newCount = viewModel.outline.replies(at: row).count(where: viewModel.isNew)
            let news = newCount > 0 ? ", \(newCount.grouped) new" : ""
            parts.append(Line("▸ \((comment.replyCount + 1).grouped) hidden\(news)", style: .accent))
        }
        return parts.dotted
    }

    private func heading(now: Date) -> [Line] {
        var prose = Prose(width: min(width, Prose.maximumWidth))
        prose.addHeading(of: viewModel.story, isSaved: viewModel.marks.isSaved, now: now)
        prose.add(viewModel.text)
        prose.addGap()

        let count = viewModel.outline.comments.count
        if viewModel.answer != nil {
            let news = Line(viewModel.newCount > 0 ? " · \(viewModel.newCount.grouped) new" : "", style: .accent)
            prose.add(Line(count == 0 ? "No comments yet" : count.counting("comment"), style: .dim) + news)
        } else if let error = viewModel.error {
            prose.add(error, now: now)
        } else {
            prose.add(Line("Loading comments", style: .dim))
        }
        return prose.rows.map(\.line) + [Line()]
    }
}
