import Feeds
import FoundationEssentials
import Providers
import ViewModels

/// The stories of Hacker News in a list.
@MainActor
struct HackerNewsPresenter: ListPresenter {
    let viewModel: HackerNewsViewModel
    let router: Router

    var wording: ListWording {
        let isUnreadOnly = viewModel.showsUnreadOnly
        let kind = isUnreadOnly ? "unread " : ""
        return ListWording(
            singular: "\(kind)story", plural: "\(kind)stories", searchPrompt: "Search Hacker News",
            whenEmpty: isUnreadOnly
                ? ListWording.nothingUnread
                : ("No stories here.", "Press \(.nextChoice) for another list, or \(.mute) to see what is muted."))
    }

    func title(of list: HackerNews.List) -> String {
        list.rawValue.prefix(1).uppercased() + list.rawValue.dropFirst()
    }

    func lines(for row: StoryRow, in layout: RowLayout) -> [Line] {
        let story = row.story
        let rank = viewModel.search.isEmpty ? story.rank.map { "\($0)" } : nil
        let gutter = rank.map { Line(String(repeating: " ", count: max(0, 3 - $0.count)) + "\($0) ", style: .dim) }
        let margin = gutter?.width ?? 0

        var layout = layout
        layout.width -= margin
        let lines = layout.lines(
            mark: row.marks.isRead ? Line() : Line("●", style: .accent), title: story.title,
            facts: facts(of: row, width: layout.width - 2, now: layout.now))
        return lines.enumerated().map { index, line in
            (index == 0 ? gutter ?? Line() : Line().padded(to: margin)) + line
        }
    }

    func preview(of row: StoryRow, figure: Figure?, width: Int, now: Date) -> Prose {
        let story = row.story
        var prose = Prose(width: width)
        prose.addHeading(of: story, isSaved: row.marks.isSaved, highlighting: viewModel.search, now: now)
        if let text = viewModel.previewText { prose.add(text, highlighting: viewModel.search) }
        for comment in viewModel.previewComments {
            var text = Prose(width: width)
            text.add(comment.text)
            prose.addGap()
            prose.add(rows: [Line(bylineOf: comment, style: .accent, now: now)] + text.rows.map(\.line))
        }
        return prose
    }

    func action(for command: KeyCommand, on row: StoryRow?) -> Action? {
        switch (command, row) {
        case (.open, let row?), (.openDiscussion, let row?):
            router.action(command == .open ? "comments" : nil, to: .thread(row.story))
        case (.markAllRead, .some):
            Action { viewModel.markAllRead() }
        case (.unreadOnly, _):
            .toggleUnreadOnly(isOn: viewModel.showsUnreadOnly) { viewModel.showsUnreadOnly.toggle() }
        case (.mute, _):
            router.action(to: .mutes(offering: row?.marks.article.source))
        case (.openArticle, let row?):
            router.articleAction(for: row.story, marks: row.marks)
        case (_, let row?):
            router.action(for: command, on: row.marks, marker: viewModel)
        case (_, nil):
            nil
        }
    }

    /// Where room is short the words are cut first, and then the domain.
    private func facts(of row: StoryRow, width: Int, now: Date) -> Line {
        let story = row.story
        let age = story.date.map { Age(of: $0, at: now).short }
        let added = row.newCommentCount > 0 ? Line(" +\(row.newCommentCount.grouped)", style: .accent) : Line()
        let forms = [
            [story.points?.counting("point"), story.commentCount?.counting("comment")],
            [story.points?.counting("pt"), story.commentCount?.counting("cmt")],
        ]
        let lines = forms.map { counts in
            let parts = [
                Line(counts.dotted, style: .dim) + added, Line([age, story.domain].dotted, style: .dim),
                row.marks.isSaved ? Line("★", style: .accent) : Line(),
            ]
            return parts.filter { !$0.spans.isEmpty }.joined(by: Line(" · ", style: .dim))
        }
        guard let fitting = lines.first(where: { $0.width <= width }) else {
            let saved = Line.savedMark(if: row.marks.isSaved)
            return lines[1].truncated(to: width - saved.width) + saved
        }
        return fitting
    }
}
