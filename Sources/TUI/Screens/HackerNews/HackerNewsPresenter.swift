import Feeds
import FoundationEssentials
import Providers
import ViewModels

/// The stories of Hacker News in a list.
@MainActor
struct HackerNewsPresenter: ListPresenter {
    let viewModel: HackerNewsViewModel
    let router: Router

    var isCompact: Bool { true }

    var wording: ListWording {
        let isUnreadOnly = viewModel.showsUnreadOnly
        return ListWording(
            singular: "story", plural: "stories", searchPrompt: "Search Hacker News",
            whenEmpty: isUnreadOnly
                ? ListWording.nothingUnread
                : ("No stories here.", "Press \(.nextChoice) for another list, or \(.mute) to see what is muted."),
            qualifiers: isUnreadOnly ? ["unread"] : [])
    }

    func title(of list: HackerNews.List) -> String {
        list.rawValue.prefix(1).uppercased() + list.rawValue.dropFirst()
    }

    func lines(for row: StoryRow, in layout: RowLayout) -> [Line] {
        StoryLines(row: row, layout: layout).lines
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
            prose.add(rows: [Line(bylineOf: comment, style: .author(atDepth: 0), now: now)] + text.rows.map(\.line))
        }
        return prose
    }

    func action(for command: KeyCommand, on row: StoryRow?) -> Action? {
        switch (command, row) {
        case (.markAllRead, .some):
            Action { viewModel.markAllRead() }
        case (.unreadOnly, _):
            .toggleUnreadOnly(isOn: viewModel.showsUnreadOnly) { viewModel.showsUnreadOnly.toggle() }
        case (_, let row?):
            router.action(for: command, on: row, marker: viewModel)
        case (.mute, nil):
            router.action(to: .mutes(offering: nil))
        case (_, nil):
            nil
        }
    }
}

extension Router {
    /// What can be done to a story of Hacker News that is a row.
    func action(for command: KeyCommand, on row: StoryRow, marker: some ArticleMarking) -> Action? {
        switch command {
        case .open, .openDiscussion: action(command == .open ? "comments" : nil, to: .thread(row.story))
        case .mute: action(to: .mutes(offering: row.marks.article.source))
        case .openArticle: articleAction(for: row.story, marks: row.marks)
        default: action(for: command, handing: .story(row)) ?? action(for: command, on: row.marks, marker: marker)
        }
    }
}
