import Feeds
import FoundationEssentials
import Library
import Providers
import ViewModels

/// Sets the rows of a thread as they are asked for, at one width. Each ends in the gap beneath it.
@MainActor
final class ThreadRows {
    private static let guide: String = "│ "

    private let model: ThreadViewModel
    private let width: Int
    private var texts: [CommentThread.Comment.ID: [Line]] = [:]

    init(_ model: ThreadViewModel, width: Int) {
        self.model = model
        self.width = width
    }

    func lines(at row: Int, now: Date) -> [Line] {
        let outline = model.outline
        guard let comment = outline.comment(at: row) else { return heading(now: now) }
        let margin = guides(depth: comment.depth)
        let body = outline.isFolded(comment) ? [] : text(of: comment, width: width - margin.width)
        let gap = guides(depth: min(comment.depth, outline.comment(at: row + 1)?.depth ?? 0))
        return ([byline(of: comment, at: row, now: now)] + body).map { margin + $0 } + [gap]
    }

    /// Guides take a third of the width at most. Deeper comments state their depth.
    private var deepestGuide: Int { width / 3 / Self.guide.count }

    private func guides(depth: Int) -> Line {
        Line(String(repeating: Self.guide, count: min(depth, deepestGuide)), style: .dim)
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
        let style: Style = row == model.outline.selection ? .strongAccent : .bold
        let badge = model.isBySubmitter(comment) ? Line(" [OP]", style: .accent) : Line()
        var parts = [Line(bylineOf: comment, style: style, badge: badge, now: now)]
        if comment.depth > deepestGuide { parts.append(Line("depth \(comment.depth.grouped)", style: .dim)) }
        if model.isNew(comment) { parts.append(Line("● new", style: .accent)) }
        if model.outline.isFolded(comment) {
            let newCount = model.outline.replies(at: row).count(where: model.isNew)
            let news = newCount > 0 ? ", \(newCount.grouped) new" : ""
            parts.append(Line("▸ \((comment.replyCount + 1).grouped) hidden\(news)", style: .accent))
        }
        return parts.joined(by: Line(" · ", style: .dim))
    }

    private func heading(now: Date) -> [Line] {
        var prose = Prose(width: min(width, Prose.maximumWidth))
        prose.addHeading(of: model.story, isSaved: model.entry.isSaved, now: now)
        prose.add(model.text)
        prose.addGap()

        let count = model.outline.comments.count
        if model.discussion.value != nil {
            let news = Line(model.newCount > 0 ? " · \(model.newCount.grouped) new" : "", style: .accent)
            prose.add(Line(count == 0 ? "No comments yet" : count.counting("comment"), style: .dim) + news)
        } else if let error = model.discussion.error {
            prose.add(error, now: now)
        } else {
            prose.add(Line("Loading comments", style: .dim))
        }
        return prose.rows.map(\.line) + [Line()]
    }
}
