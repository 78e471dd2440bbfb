import Feeds
import Reactive
import ViewModels

/// The reader, which shows one article.
@MainActor
final class ReaderScreen: Screen {
    private let viewModel: ReaderViewModel
    private let keymap: Keymap
    private let router: Router
    private let pager: Pager = Pager()
    private let findBar: FindBar
    private let page: Memo<ReaderPage, Prose> = Memo()

    init(_ viewModel: ReaderViewModel, keymap: Keymap, router: Router) {
        self.viewModel = viewModel
        self.keymap = keymap
        self.router = router
        let find: @MainActor (String) -> Void = { [pager] text in
            viewModel.query = text
            pager.revealNearestMatch()
        }
        findBar = FindBar(onEdit: find, onEnd: { find("") })
    }

    var changes: AnyPublisher<Void, Never> { viewModel.changes }
    var focusedField: TextField? { findBar.focusedField }

    var status: ScreenStatus {
        ScreenStatus(
            activity: viewModel.isLoading ? "Fetching the article" : nil,
            position: pager.position)
    }

    func draw(in area: Rect, on frame: inout Frame) {
        var area = area
        let findRow = area.removeTop(area.height > 12 || findBar.isActive ? 1 : 0)
        let column = Pager.column(in: area)

        let content = ReaderPage(viewModel, size: column.size, in: frame)
        pager.draw(page.value(for: content) { content.prose(keymap: keymap, router: router) }, in: column, on: &frame)
        if findBar.isActive { drawFindBar(in: Pager.column(in: findRow), on: &frame) }
    }

    func action(for command: KeyCommand) -> Action? {
        findAction(for: command) ?? turningAction(for: command) ?? articleAction(for: command)
            ?? pager.action(for: command)
    }

    private func drawFindBar(in row: Rect, on frame: inout Frame) {
        let count = pager.matches.count
        let summary = Line(count == 0 ? "No match" : "in \(count.counting("line"))", style: .dim)
        findBar.draw(placeholder: "Find in this article", summary: summary, in: row, on: &frame)
    }

    private func findAction(for command: KeyCommand) -> Action? {
        findBar.action(for: command) { [pager] in pager.revealMatch($0 == .forward ? .next : .previous) }
    }

    private func articleAction(for command: KeyCommand) -> Action? {
        let links = viewModel.text?.document.links ?? []
        return switch command {
        case .showLinks where !links.isEmpty:
            router.action("links", to: .links(links))
        case .refresh where viewModel.row.article.link != nil:
            Action { [viewModel] in viewModel.reload() }
        default:
            router.action(for: command, handing: .article(viewModel.row, shown: viewModel.text))
                ?? router.action(for: command, on: viewModel.row, marker: viewModel)
        }
    }

    private func turningAction(for command: KeyCommand) -> Action? {
        guard viewModel.list != nil else { return nil }
        return switch command {
        case .nextArticle: Action("next, previous") { [self] in turn(to: .next) }
        case .previousArticle: Action { [self] in turn(to: .previous) }
        case .nextUnread: Action("unread") { [self] in turn(to: .unread(.forward)) }
        case .previousUnread: Action { [self] in turn(to: .unread(.backward)) }
        case .markAndAdvance: Action(help: "next unread") { [self] in turn(to: .unread(.forward)) }
        case .readOn where pager.isAtEnd: Action(help: "next unread") { [self] in turn(to: .unread(.forward)) }
        default: nil
        }
    }

    /// The next article takes this one's place, so that going back leads to the list.
    private func turn(to turn: ReaderViewModel.Turn) {
        viewModel.turn(to: turn) { [weak self] row in
            guard let self else { return }
            router.go(to: .back)
            router.go(to: .article(row, in: viewModel.list))
        }
    }
}
