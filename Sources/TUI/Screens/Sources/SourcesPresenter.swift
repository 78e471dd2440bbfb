import Feeds
import FoundationEssentials
import Library
import Providers
import ViewModels

/// Publishers, subscriptions and folders in a list.
@MainActor
struct SourcesPresenter: ListPresenter {
    let model: ListViewModel<SourceList>
    let context: ScreenContext

    var wording: ListWording {
        let whenEmpty =
            switch model.choice {
            case .following:
                context.keymap.say(
                    "You follow nothing yet.", "Press \(.save) on any source, or \(.addSource) to add one.")
            case .country(let code):
                context.keymap.say("No sources are known in \(Names.country(code)).", "Press \(.addSource) to add one.")
            }
        return ListWording(
            singular: "source", plural: "sources", searchPrompt: "Search sources", whenEmpty: whenEmpty,
            concernsFeeds: true)
    }

    /// What stands above a source's articles.
    static func header(for source: Providers.Source, width: Int) -> Prose {
        var prose = Prose(width: min(width, Prose.maximumWidth))
        prose.addBlank()
        prose.add(Line(source.name, style: .bold) + Line("  \(facts(about: source))", style: .dim), limit: 1)
        if let summary = source.summary { prose.add(Line(summary), limit: 3) }
        if let link = source.link ?? source.feed { prose.add(Line(link.text, style: .link), limit: 1) }
        prose.addBlank()
        return prose
    }

    func title(of choice: SourceList.Choice) -> String {
        switch choice {
        case .following: "Following"
        case .country(let code): Names.country(code)
        }
    }

    func lines(for row: SourceRow, in setting: RowLayout) -> [Line] {
        if row.isFolder {
            return setting.lines(
                mark: Line("▸", style: .dim), title: row.source.name, facts: Line("Folder", style: .dim))
        }
        let source = row.source
        let kind = row.folderNames.first ?? source.category.map(Names.category)
        let unread = row.stored.flatMap { $0.isFollowed && $0.unread > 0 ? "\($0.unread.grouped) unread" : nil }
        let provider = source.feed == nil ? Service.newsAPI.name : nil
        var facts = Line([kind, (source.link ?? source.feed)?.host, provider, unread].dotted, style: .dim)
        if row.stored?.failure != nil { facts += Line(" · ", style: .dim) + Line("✗ failing", style: .failure) }
        return setting.lines(
            mark: row.isFollowed ? Line("★", style: .accent) : Line(), title: source.name, facts: facts)
    }

    func preview(of row: SourceRow, figure: Figure?, width: Int, now: Date) -> Prose {
        var prose = Prose(width: width)
        prose.add(Line(row.source.name, style: .bold))
        prose.add(Line([row.isFollowed ? "Following" : nil, Self.facts(about: row.source)].dotted, style: .dim))
        prose.addParagraph(row.source.summary)
        prose.addGap()
        prose.addFact("Site", Line(row.source.link?.text ?? "", style: .link))
        prose.addFact("Feed", Line(row.source.feed?.text ?? ""))
        prose.addFact("Folders", Line(row.folderNames.joined(separator: ", ")))
        if let feed = row.stored {
            prose.addFact("State", Line(feed.lastWorked(at: now)))
            prose.addParagraph(feed.failureText.map { "✗ \($0)" }, style: .failure)
        }
        return prose
    }

    func action(for command: KeyCommand, on row: SourceRow?) -> Action? {
        guard let row else { return nil }
        return switch command {
        case .open: Action("open") { context.open(row) }
        case .save where row.source.feed != nil:
            Action(row.isFollowed ? "unfollow" : "follow") { model.toggleFollowing(row) }
        case .addSource: Action("add") { context.promptForSource() }
        default: context.action(for: command, link: row.source.link ?? row.source.feed)
        }
    }

    private static func facts(about source: Providers.Source) -> String {
        [source.category.map(Names.category), source.country.map(Names.country), source.language.map(Names.language)]
            .dotted
    }
}

extension ScreenContext {
    func open(_ row: SourceRow) {
        navigator.push(
            ListScreen(ArticlesPresenter(model: services.news(only: row.section), context: self, opened: row)))
    }
}
