import Feeds
import FoundationEssentials
import Library
import Providers
import ViewModels

/// Publishers, subscriptions and folders in a list.
@MainActor
struct SourcesPresenter: ListPresenter {
    let viewModel: SourcesViewModel
    let router: Router

    var wording: ListWording {
        let whenEmpty: ListWording.EmptyState =
            switch viewModel.choice {
            case .following:
                ("You follow nothing yet.", "Press \(.save) on any source, or \(.addSource) to add one.")
            case .country(let code):
                ("No sources are known in \(DisplayNames.country(code)).", "Press \(.addSource) to add one.")
            }
        return ListWording(
            singular: "source", plural: "sources", searchPrompt: "Search sources", whenEmpty: whenEmpty,
            advice: viewModel.choices.contains(.following)
                ? [] : ["Press \(.save) to follow, or \(.addSource) to add or import"],
            concernsFeeds: true)
    }

    func title(of choice: SourcesViewModel.Choice) -> String {
        switch choice {
        case .following: "Following"
        case .country(let code): DisplayNames.country(code)
        }
    }

    var drawsFromRowsAlone: Bool { true }

    var isCompact: Bool { viewModel.request.choice == .following }

    func headings(height: Int, now: Date) -> [String?] {
        guard !viewModel.search.isEmpty else { return [] }
        return viewModel.rows.map {
            $0.node == nil ? $0.source.country.map(DisplayNames.country) ?? "Elsewhere" : "Following"
        }
    }

    func lines(for row: SourceRow, in layout: RowLayout) -> [Line] {
        guard !isCompact else { return [treeLine(for: row, in: layout)] }
        let source = row.source
        let kind = row.isFolder ? "Folder" : row.folderNames.first ?? source.category.map(DisplayNames.category)
        let unread = row.stored.flatMap { $0.isFollowed && $0.unread > 0 ? "\($0.unread.grouped) unread" : nil }
        let provider = source.feed == nil && !row.isFolder ? Service.newsAPI.name : nil
        var facts = Line([kind, (source.link ?? source.feed)?.host, provider, unread].dotted, style: .dim)
        if row.stored?.failure != nil { facts += Line(" · ", style: .dim) + Line("✗ failing", style: .failure) }
        return layout.lines(
            mark: row.isFollowed ? Line("★", style: .accent) : Line(), title: source.name, style: .bold, facts: facts)
    }

    /// The matches of a search are not indented, since their folders may not be among them.
    private func treeLine(for row: SourceRow, in layout: RowLayout) -> Line {
        let isTree = layout.search.isEmpty
        let indent = String(repeating: "  ", count: isTree ? min(row.node?.depth ?? 0, 4) : 0)
        let title = Line(isTree ? row.node?.title ?? "" : row.source.name, style: row.isFolder ? .bold : .plain)
        let host = layout.width >= 60 ? (row.source.link ?? row.source.feed)?.host : nil
        let name = Line(" " + indent) + title.highlighting(layout.search)
        let unread = row.node.flatMap { $0.unread > 0 ? $0.unread.grouped : nil } ?? ""
        let count = Line().padded(to: 7 - unread.count) + Line(unread, style: .accent)
        return (name + Line(host.map { "  \($0)" } ?? "", style: .dim))
            .justified(
                with: (row.node == nil ? Line() : row.stored?.condition(at: layout.now) ?? Line()) + count,
                to: layout.width)
    }

    func preview(of row: SourceRow, figure: Figure?, width: Int, now: Date) -> Prose {
        var prose = Prose(width: width)
        prose.add(Line(row.source.name, style: .bold))
        prose.add(Line([row.isFollowed ? "Following" : nil, row.source.facts].dotted, style: .dim))
        prose.addParagraph(row.source.summary)
        prose.addGap()
        prose.addFact("Site", Line(row.source.link?.text ?? "", style: .link))
        prose.addFact("Feed", Line(row.source.feed?.text ?? ""))
        prose.addFact("Folders", Line(row.folderNames.joined(separator: ", ")))
        if let feed = row.stored {
            prose.addFact("State", Line([feed.isSynced ? "synced" : nil, feed.lastWorked(at: now)].dotted))
            prose.addFact("Newest", Line(feed.newest.map { Age(of: $0, at: now).long } ?? ""))
            prose.addParagraph(feed.failureText.map { "✗ \($0)" }, style: .failure)
        }
        return prose
    }

    func action(for command: KeyCommand, on row: SourceRow?) -> Action? {
        guard let row else { return nil }
        return switch command {
        case .open: router.action("open", to: .source(row))
        case .save where row.source.feed != nil:
            Action(row.isFollowed ? "unfollow" : "follow") { viewModel.toggleFollowing(row) }
        case .save where row.isFolder: Action("unfollow all") { viewModel.toggleFollowing(row) }
        case .edit where row.isFollowed: row.stored.map { router.action("edit", to: .editFeed($0.id)) }
        case .edit: Route.editor(of: row.section).map { router.action("edit", to: $0) }
        case .addSource: router.action("add", to: .addSource)
        default: router.action(for: command, link: row.source.link ?? row.source.feed)
        }
    }
}

extension Prose {
    /// What stands above a source's articles.
    init(headerOf source: Source, width: Int) {
        self.init(width: min(width, Prose.maximumWidth))
        addBlank()
        add(Line(source.name, style: .bold) + Line("  \(source.facts)", style: .dim), limit: 1)
        if let summary = source.summary { add(Line(summary), limit: 3) }
        if let link = source.link ?? source.feed { add(Line(link.text, style: .link), limit: 1) }
        addBlank()
    }
}

extension StoredFeed {
    /// What is out of the ordinary about the feed, if anything.
    fileprivate func condition(at now: Date) -> Line {
        if options.isPaused { return Line("paused", style: .dim) }
        if failure != nil { return Line("✗ failing", style: .failure) }
        if isQuiet(at: now), let newest { return Line("quiet for \(Age(of: newest, at: now).short)", style: .italic) }
        return Line(options.isHidden ? "hidden" : "", style: .dim)
    }
}

extension Source {
    fileprivate var facts: String {
        [category.map(DisplayNames.category), country.map(DisplayNames.country), language.map(DisplayNames.language)]
            .dotted
    }
}
