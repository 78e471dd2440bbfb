import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive
import ViewModels

/// The stories of Hacker News in a list.
@MainActor
struct HackerNewsPresenter: ListPresenter {
    let model: ListViewModel<StoryList>
    let context: ScreenContext
    private let leadingComments: LeadingCommentsModel

    init(model: ListViewModel<StoryList>, context: ScreenContext) {
        self.model = model
        self.context = context
        leadingComments = LeadingCommentsModel(services: context.services)
    }

    var otherChanges: AnyPublisher<Void, Never> { leadingComments.changes }

    var wording: ListWording {
        let isUnreadOnly = model.source.isUnreadOnly
        let kind = isUnreadOnly ? "unread " : ""
        return ListWording(
            singular: "\(kind)story", plural: "\(kind)stories", searchPrompt: "Search Hacker News",
            whenEmpty: isUnreadOnly
                ? context.keymap.say("Nothing is unread here.", "Press \(.unreadOnly) to show everything.")
                : context.keymap.say(
                    "No stories here.", "Press \(.nextChoice) for another list, or \(.mute) to see what is muted."))
    }

    func title(of list: HackerNews.List) -> String {
        list.rawValue.prefix(1).uppercased() + list.rawValue.dropFirst()
    }

    func lines(for row: StoryRow, in setting: RowLayout) -> [Line] {
        let story = row.story
        let rank = model.search.isEmpty ? story.rank.map { "\($0)" } : nil
        let gutter = rank.map { Line(String(repeating: " ", count: max(0, 3 - $0.count)) + "\($0) ", style: .dim) }
        let margin = gutter?.width ?? 0

        var setting = setting
        setting.width -= margin
        let lines = setting.lines(
            mark: row.entry.isRead ? Line() : Line("●", style: .accent), title: story.title,
            facts: facts(of: row, width: setting.width - 2, now: setting.now))
        return lines.enumerated().map { index, line in
            (index == 0 ? gutter ?? Line() : Line().padded(to: margin)) + line
        }
    }

    func preview(of row: StoryRow, figure: Figure?, width: Int, now: Date) -> Prose {
        let story = row.story
        var prose = Prose(width: width)
        prose.addHeading(of: story, isSaved: row.entry.isSaved, highlighting: model.search, now: now)
        if let text = story.text {
            prose.add(Document(html: text, base: story.discussionPage), highlighting: model.search)
        }
        for comment in leadingComments.comments(on: story) {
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
            Action(command == .open ? "comments" : nil) { context.openThread(of: row.story) }
        case (.markAllRead, .some):
            Action { model.markAllRead() }
        case (.unreadOnly, _):
            Action(model.source.isUnreadOnly ? "show all" : nil) { model.source.isUnreadOnly.toggle() }
        case (.mute, _):
            Action { context.show(MuteDialog(source: row?.entry.article.source, context: context)) }
        case (.openArticle, let row?):
            context.articleAction(for: row.story, entry: row.entry)
        case (_, let row?):
            context.action(for: command, on: row.entry)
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
                row.entry.isSaved ? Line("★", style: .accent) : Line(),
            ]
            return parts.filter { !$0.spans.isEmpty }.joined(by: Line(" · ", style: .dim))
        }
        guard let fitting = lines.first(where: { $0.width <= width }) else {
            let saved = Line.savedMark(if: row.entry.isSaved)
            return lines[1].truncated(to: width - saved.width) + saved
        }
        return fitting
    }
}
