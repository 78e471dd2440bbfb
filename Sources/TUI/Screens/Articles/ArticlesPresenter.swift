import Feeds
import FoundationEssentials
import Library
import Providers
import ViewModels

/// Articles in a list: the News tab's, or those of one source or folder under its description.
@MainActor
struct ArticlesPresenter: ListPresenter {
    let viewModel: ArticlesViewModel
    let router: Router
    /// The source or folder that was opened, if these are its articles.
    var source: Source?

    var wording: ListWording {
        let kind = viewModel.showsUnreadOnly ? "unread " : ""
        return ListWording(
            singular: "\(kind)story", plural: "\(kind)stories", searchPrompt: searchPrompt, whenEmpty: whenEmpty,
            note: substitutionNote, concernsFeeds: true, hidesAllRows: viewModel.isAllMuted)
    }

    func header(width: Int) -> Prose? {
        source.map { Prose(headerOf: $0, width: width) }
    }

    func title(of section: NewsSection) -> String {
        switch section {
        case .following: "Following" + unreadCount(of: section)
        case .watch(let watch): "“\(Line(watch.text).truncated(to: 20).text)”" + unreadCount(of: section)
        case .category(.general): "Top"
        case .category(let category): DisplayNames.category(category)
        case .saved: "Saved"
        case .folder(let path): path.joined(separator: "/")
        case .source(let source, _): source.name
        }
    }

    func lines(for row: ArticleRow, in layout: RowLayout) -> [Line] {
        let article = row.article
        let source = row.otherSources.isEmpty ? article.source : "\(article.source) +\(row.otherSources.count)"
        let age = article.date.map { Age(of: $0, at: layout.now).short }
        return layout.lines(
            mark: row.isRead ? Line() : Line("●", style: .accent), title: article.title,
            facts: Line([source, age].dotted, style: .dim) + .savedMark(if: row.isSaved))
    }

    func picture(of row: ArticleRow) -> (address: WebAddress?, aspect: Double)? { (row.article.picture, 16 / 9) }

    func feedHost(of row: ArticleRow) -> String? { row.article.feedHost }

    func preview(of row: ArticleRow, figure: Figure?, width: Int, now: Date) -> Prose {
        var prose = Prose(width: width)
        prose.addHeading(of: row, wordCount: row.wordCount, highlighting: viewModel.search, now: now)
        prose.add(figure)
        if let text = viewModel.preview { prose.add(text.document, highlighting: viewModel.search) }
        return prose
    }

    func action(for command: KeyCommand, on row: ArticleRow?) -> Action? {
        switch (command, row) {
        case (.open, let row?):
            router.action("read", to: .article(row, in: viewModel))
        case (.markAllRead, .some):
            Action { viewModel.markAllRead() }
        case (.unreadOnly, _):
            .toggleUnreadOnly(isOn: viewModel.showsUnreadOnly) { viewModel.showsUnreadOnly.toggle() }
        case (.watch, _) where viewModel.watch != nil:
            Action(viewModel.watch.map(NewsSection.watch) == viewModel.choice ? "stop watching" : "watch") {
                viewModel.toggleWatch()
            }
        case (.mute, _):
            router.action(to: .mutes(offering: row?.article.source))
        case (_, let row?):
            router.action(for: command, on: row, marker: viewModel)
        case (_, nil):
            router.action(for: command, link: source?.link)
        }
    }

    private func unreadCount(of section: NewsSection) -> String {
        let count = viewModel.unreadCounts[section, default: 0]
        return count > 0 ? " \(count.grouped)" : ""
    }

    private var searchPrompt: String {
        if case .watch = viewModel.choice { return "Search this watch" }
        return viewModel.searchesWithin(viewModel.choice) ? "Search \(title(of: viewModel.choice))" : "Search news"
    }

    private var whenEmpty: ListWording.EmptyState {
        if viewModel.showsUnreadOnly {
            return ListWording.nothingUnread
        }
        if viewModel.isAllMuted {
            return ("\(source?.name ?? "Every story here") is muted.", "Press \(.mute) to lift the mute.")
        }
        return switch viewModel.choice {
        case .saved: ("Nothing saved yet.", "Press \(.save) on any story.")
        case .following:
            ("No stories yet.", "Press \(.refresh) to refresh, or \(.addSource) to add a source.")
        case .category:
            ("No stories here.", "Press \(.nextChoice) for another section, or \(.search) to search.")
        case .folder, .source, .watch: ("No recent stories.", "Press \(.refresh) to refresh.")
        }
    }

    private var substitutionNote: String? {
        guard let substitution = viewModel.substitution, viewModel.search.isEmpty else { return nil }
        let missing = "No \(substitution.wanted.rawValue) feeds for \(DisplayNames.country(substitution.homeCountry))"
        return
            "\(missing), so this is \(substitution.shown.rawValue) news (\(DisplayNames.country(substitution.shownCountry)))"
    }
}
