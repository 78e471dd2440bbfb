import Feeds
import FoundationEssentials
import Library
import Providers
import Search
import ViewModels

/// Articles in a list: the News tab's, or those of one source or folder under its description.
@MainActor
final class ArticlesPresenter: ListPresenter {
    private struct PreviewedText: Equatable {
        var text: ArticleText
        var search: SearchText
        var width: Int
    }

    let viewModel: ArticlesViewModel
    private let router: Router
    /// The source or folder that was opened, if these are its articles.
    private let source: Source?
    private let previewedText: Memo<PreviewedText, Prose> = Memo()
    /// The headings of the last frame, which decide how its rows give their dates.
    private var days: DayHeadings?

    init(viewModel: ArticlesViewModel, router: Router, source: Source? = nil) {
        self.viewModel = viewModel
        self.router = router
        self.source = source
    }

    // MARK: Words

    var wording: ListWording {
        let range = viewModel.range
        let qualifiers = [
            range.isActive ? range.count.map { "\($0) selected" } ?? "selecting" : nil,
            viewModel.showsUnreadOnly && viewModel.choice != .unread ? "unread" : nil,
            viewModel.order == .oldestFirst ? "oldest first" : nil,
        ]
        return ListWording(
            singular: "story", plural: "stories", searchPrompt: searchPrompt, whenEmpty: whenEmpty,
            note: substitutionNote, qualifiers: qualifiers.compactMap(\.self), failure: sidebarRow?.node?.feed?.failure,
            advice: advice, concernsFeeds: true, concernsCatalogue: !viewModel.choice.isPersonal,
            hidesAllRows: viewModel.isAllMuted || isFollowingNothing)
    }

    var queryField: QueryFieldViewModel? { viewModel.queryField }

    func header(width: Int) -> Prose? {
        source.map { Prose(headerOf: $0, width: width) }
    }

    /// Following names the list in it that is shown, where there is no sidebar to do that.
    func title(of section: NewsSection) -> String {
        let count = viewModel.unreadCounts[section, default: 0]
        let counted = (section == .following ? "Following" : section.title) + (count > 0 ? " \(count.grouped)" : "")
        let isInside = section == viewModel.pickedChoice && section != viewModel.choice
        guard isInside, viewModel.sidebar?.isBesideList == false else { return counted }
        return "\(counted) › \(viewModel.shortTitle)"
    }

    private var sidebarRow: SidebarRow? { viewModel.sidebar?.selectedRow }
    private var listTitle: String { source?.name ?? viewModel.title }
    private var isFollowingNothing: Bool {
        viewModel.choice == .following && viewModel.sidebar?.followsAnything == false
    }

    private var searchPrompt: String {
        guard viewModel.searchesWithin(viewModel.choice) else { return "Search news" }
        return "Search \(viewModel.choice == .following ? "Following" : listTitle)"
    }

    private var advice: [KeyAdvice] {
        guard viewModel.sidebar?.followsAnything == false, !isFollowingNothing else { return [] }
        return [
            "You follow nothing yet. Press \(.addSource) to follow a site or import your feeds.",
            "Press \(.addSource) to follow or import feeds",
        ]
    }

    private var whenEmpty: ListWording.EmptyState {
        if isFollowingNothing {
            return (
                "You follow nothing yet.",
                """
                Press \(.addSource) and type a site's address to follow it, or the path of an OPML or newsboat file to \
                import all of its feeds. Press \(.showTab(.sources)) to choose from well-known publishers.
                """
            )
        }
        if let failure = sidebarRow?.node?.feed?.failure, !viewModel.showsUnreadOnly, !viewModel.isAllMuted {
            return (failure.message ?? failure.cause, "Press \(.refresh) to try again, or \(.edit) to edit the feed.")
        }
        if viewModel.choice == .unread { return ("You have read everything.", "Press \(.refresh) to refresh.") }
        if viewModel.showsUnreadOnly { return ListWording.nothingUnread }
        if viewModel.isAllMuted, viewModel.hasHidingRules {
            return (
                "Every story here is hidden by a rule or a mute.",
                "Rules are in the settings. Press \(.mute) to see the mutes."
            )
        }
        if viewModel.isAllMuted {
            return ("\(source?.name ?? "Every story here") is muted.", "Press \(.mute) to lift the mute.")
        }
        return switch viewModel.choice {
        case .saved: ("Nothing saved yet.", "Press \(.save) on any story.")
        case .following: ("No stories yet.", "Press \(.refresh) to refresh, or \(.addSource) to add a source.")
        case .category: ("No stories here.", "Press \(.nextChoice) for another section, or \(.search) to search.")
        default: ("No recent stories.", "Press \(.refresh) to refresh.")
        }
    }

    private var substitutionNote: String? {
        guard let substitution = viewModel.substitution, viewModel.search.isEmpty else { return nil }
        let missing = "No \(substitution.wanted.rawValue) feeds for \(DisplayNames.country(substitution.homeCountry))"
        return
            "\(missing), so this is \(substitution.shown.rawValue) news (\(DisplayNames.country(substitution.shownCountry)))"
    }

    // MARK: Rows

    var drawsFromRowsAlone: Bool { true }

    var isCompact: Bool { viewModel.rowStyle == .compact }
    var range: ClosedRange<Int>? { viewModel.range.indices }

    var offer: ListOffer? {
        guard let words = viewModel.wordsForWeb else { return nil }
        return ListOffer(
            title: "Search the web for “\(words)”",
            action: Action("search the web") { [viewModel] in viewModel.searchWeb() })
    }

    func headings(height: Int, now: Date) -> [String?] {
        days = isCompact ? DayHeadings(rows: viewModel.rows, height: height, now: now) : nil
        let headings = days?.headings ?? viewModel.rows.map { _ in nil }
        guard viewModel.searchesWeb else { return headings }
        return zip(viewModel.rows, headings).map { row, heading in row.position == nil ? "From the web" : heading }
    }

    func lines(for row: ArticleRow, in layout: RowLayout) -> [Line] {
        let margin = Line(row.isMember ? "│ " : "", style: .rule)
        var inner = layout
        inner.width -= margin.width
        return unindentedLines(for: row, in: inner).map { margin + $0 }
    }

    private func unindentedLines(for row: ArticleRow, in layout: RowLayout) -> [Line] {
        guard let days else { return layout.roomyLines(for: row) }
        let isOneFeed = if case .feed = viewModel.request.choice { true } else { false }
        return [layout.compactLine(for: row, time: days.time(of: row, now: layout.now), namesSource: !isOneFeed)]
    }

    func picture(of row: ArticleRow) -> (address: WebAddress?, aspect: Double)? { (row.article.picture, 16 / 9) }

    func feedHost(of row: ArticleRow) -> String? { row.article.feedHost }

    func preview(of row: ArticleRow, figure: Figure?, width: Int, now: Date) -> Prose {
        var prose = Prose(width: width)
        prose.addHeading(of: row, wordCount: row.wordCount, highlighting: viewModel.highlights, now: now)
        prose.addHeadlines(ofGroupOf: row, highlighting: viewModel.highlights)
        prose.add(figure)
        guard let text = viewModel.preview else { return prose }
        let body = previewedText.value(for: PreviewedText(text: text, search: viewModel.highlights, width: width)) {
            var body = Prose(width: width)
            body.add(text.document, highlighting: viewModel.highlights)
            return body
        }
        prose.addGap()
        prose.add(rows: body.rows.map(\.line))
        return prose
    }

    func completePreview() {
        viewModel.completePreview()
    }

    // MARK: Keys

    func action(for command: KeyCommand, on row: ArticleRow?) -> Action? {
        ArticleListKeys(list: viewModel, router: router).action(for: command, on: row)
            ?? (row == nil ? router.action(for: command, link: source?.link) : nil)
    }
}
