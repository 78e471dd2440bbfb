import Feeds
import FoundationEssentials
import Library
import Reactive
import ViewModels

/// Articles in a list: the News tab's, or those of one source or folder under its description.
@MainActor
struct ArticlesPresenter: ListPresenter {
    let model: ListViewModel<NewsList>
    let context: ScreenContext
    /// The source or folder that was opened, if these are its articles.
    var opened: SourceRow?

    var wording: ListWording {
        let kind = model.source.isUnreadOnly ? "unread " : ""
        return ListWording(
            singular: "\(kind)story", plural: "\(kind)stories", searchPrompt: searchPrompt, whenEmpty: whenEmpty,
            note: fallbackNote, concernsFeeds: true)
    }

    var otherChanges: AnyPublisher<Void, Never> { context.services.watches.changes }

    func header(width: Int) -> Prose? {
        opened.map { SourcesPresenter.header(for: $0.source, width: width) }
    }

    func title(of section: NewsSection) -> String {
        switch section {
        case .following: counted("Following", unread: context.services.subscriptions.unreadCount)
        case .watch(let watch):
            counted(
                "“\(Line(watch.text).truncated(to: 20).text)”",
                unread: context.services.watches.unreadCounts[watch] ?? 0)
        case .category(.general): "Top"
        case .category(let category): Names.category(category)
        case .saved: "Saved"
        case .folder(let path): path.joined(separator: "/")
        case .source(let source, _): source.name
        }
    }

    func lines(for entry: ArticleRow, in setting: RowLayout) -> [Line] {
        let article = entry.article
        let source = entry.otherSources.isEmpty ? article.source : "\(article.source) +\(entry.otherSources.count)"
        let age = article.date.map { Age(of: $0, at: setting.now).short }
        return setting.lines(
            mark: entry.isRead ? Line() : Line("●", style: .accent), title: article.title,
            facts: Line([source, age].dotted, style: .dim) + .savedMark(if: entry.isSaved))
    }

    func picture(of entry: ArticleRow) -> (address: WebAddress?, aspect: Double)? { (entry.article.picture, 16 / 9) }

    func preview(of entry: ArticleRow, figure: Figure?, width: Int, now: Date) -> Prose {
        var prose = Prose(width: width)
        prose.addHeading(of: entry, wordCount: entry.wordCount, highlighting: model.search, now: now)
        prose.add(figure)
        prose.add(ArticleText(entry.article).document, highlighting: model.search)
        return prose
    }

    func action(for command: KeyCommand, on entry: ArticleRow?) -> Action? {
        switch (command, entry) {
        case (.open, let entry?):
            Action("read") { context.navigator.push(ReaderScreen(entry, from: model, context: context)) }
        case (.markAllRead, .some):
            Action { model.markAllRead() }
        case (.unreadOnly, _):
            Action(model.source.isUnreadOnly ? "show all" : nil) { model.source.isUnreadOnly.toggle() }
        case (.watch, _) where model.watch != nil:
            Action(model.watch.map(NewsSection.watch) == model.choice ? "stop watching" : "watch") {
                model.toggleWatch()
            }
        case (.mute, _):
            Action { context.show(MuteDialog(source: entry?.article.source, context: context)) }
        case (_, let entry?):
            context.action(for: command, on: entry)
        case (_, nil):
            context.action(for: command, link: opened?.source.link)
        }
    }

    private func counted(_ title: String, unread: Int) -> String {
        unread > 0 ? "\(title) \(unread.grouped)" : title
    }

    private var searchPrompt: String {
        if case .watch = model.choice { return "Search this watch" }
        return model.source.searchesWithin(model.choice) ? "Search \(title(of: model.choice))" : "Search news"
    }

    private var whenEmpty: String {
        if model.source.isUnreadOnly {
            return context.keymap.say("Nothing is unread here.", "Press \(.unreadOnly) to show everything.")
        }
        return switch model.choice {
        case .saved: context.keymap.say("Nothing saved yet.", "Press \(.save) on any story.")
        case .following:
            context.keymap.say("No stories yet.", "Press \(.refresh) to refresh, or \(.addSource) to add a source.")
        case .category:
            context.keymap.say("No stories here.", "Press \(.nextChoice) for another section, or \(.search) to search.")
        case .folder, .source, .watch: context.keymap.say("No recent stories.", "Press \(.refresh) to refresh.")
        }
    }

    private var fallbackNote: String? {
        guard case .category(let category) = model.choice, model.search.isEmpty else { return nil }
        let region = context.services.region
        let used = context.services.catalogue.selection(category, in: region)
        guard used.isFallback else { return nil }
        let (wanted, instead) = (category.rawValue, used.category.rawValue)
        return
            "No \(wanted) feeds for \(Names.country(region.country)), so this is \(instead) news (\(Names.country(used.country)))"
    }
}
