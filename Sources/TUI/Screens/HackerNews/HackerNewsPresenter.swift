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
        ListWording(
            singular: "story", plural: "stories",
            searchPrompt: isSavedList ? "Search saved stories" : "Search Hacker News", whenEmpty: whenEmpty, note: note,
            qualifiers: viewModel.showsUnreadOnly ? ["unread"] : [])
    }

    private var isSavedList: Bool { viewModel.choice == .saved }
    private var isSearching: Bool { !viewModel.query.isEmpty }

    private var whenEmpty: ListWording.EmptyState {
        if viewModel.showsUnreadOnly { return ListWording.nothingUnread }
        if isSavedList { return ("No stories are saved.", "Press \(.save) on any story to keep it here.") }
        return ("No stories here.", "Press \(.nextChoice) for another list, or \(.mute) to see what is muted.")
    }

    /// A search's order and time, or what is wrong with it.
    private var note: String? {
        guard isSearching, !viewModel.search.isEmpty else { return nil }
        if let mistake = viewModel.searchMistake { return "✗ \(mistake)" }
        let search = viewModel.storySearch
        return [isSavedList ? "Saved" : "All stories", search.orderWords(inSaved: isSavedList), search.timeWords].dotted
    }

    func title(of choice: HackerNewsViewModel.Choice) -> String {
        choice.name.prefix(1).uppercased() + choice.name.dropFirst()
    }

    func lines(for row: StoryRow, in layout: RowLayout) -> [Line] {
        StoryLines(row: row, layout: layout).lines
    }

    func preview(of row: StoryRow, figure: Figure?, width: Int, now: Date) -> Prose {
        let story = row.story
        var prose = Prose(width: width)
        prose.addHeading(of: story, isSaved: row.marks.isSaved, highlighting: viewModel.highlights, now: now)
        if let text = viewModel.previewText { prose.add(text, highlighting: viewModel.highlights) }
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
        case (.toggleOrder, _):
            Action(
                isSearching ? "order" : nil,
                help: isSavedList ? "newest, or last saved first" : "by date, or by relevance"
            ) { viewModel.toggleOrder() }
        case (.filter, _):
            Action(isSearching ? "time" : nil, help: "past day, week, month, year") { viewModel.stepPeriod() }
        // The hint line has no room for these beside the keys that change a search.
        case (.openInBrowser, let row?) where isSearching, (.copyLink, let row?) where isSearching:
            router.action(for: command, on: row, marker: viewModel)?.withoutHint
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
