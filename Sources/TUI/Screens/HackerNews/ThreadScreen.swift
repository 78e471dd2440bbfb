import Feeds
import FoundationEssentials
import Providers
import Reactive
import Search
import ViewModels

/// A story and its comments.
@MainActor
final class ThreadScreen: Screen {
    /// What the typeset rows depend on.
    private struct RowInputs: Equatable {
        var width: Int
        var highlights: SearchText
        var isNarrowed: Bool
        var fetched: Date?
    }

    /// A thread is wider than prose, to leave room for the guides.
    private static let maximumWidth: Int = 96
    private static let narrowestWithContents: Int = 144
    private static let widestContents: Int = 64

    private let viewModel: ThreadViewModel
    private let router: Router
    private let rows: Memo<RowInputs, ThreadRows> = Memo()
    private var size: Size = Size(width: Prose.maximumWidth, height: 1)
    private var offset: Int = 0
    /// The time of the last frame, at which keys measure the rows too.
    private var now: Date = .distantPast
    private lazy var findBar: ThreadFindBar = ThreadFindBar(viewModel) { [unowned self] in showMatch() }

    init(_ viewModel: ThreadViewModel, router: Router) {
        self.viewModel = viewModel
        self.router = router
    }

    var changes: AnyPublisher<Void, Never> { viewModel.changes }
    var focusedField: TextField? { findBar.focusedField }

    var status: ScreenStatus {
        let outline = viewModel.outline
        return ScreenStatus(
            activity: viewModel.isLoading ? "Loading comments" : nil, error: viewModel.error,
            date: viewModel.answer?.date, arrivals: viewModel.newCount > 0 ? "\(viewModel.newCount.grouped) new" : nil,
            credits: [.algolia], position: outline.ordinal.map { "\($0.grouped) of \(outline.comments.count.grouped)" })
    }

    func draw(in area: Rect, on frame: inout Frame) {
        var area = area
        let titleRow = area.removeTop(1)
        let hasContents = area.width >= Self.narrowestWithContents
        let contentsWidth = hasContents ? min(area.width - Self.maximumWidth - 8, Self.widestContents) : 0
        var column = area.insetBy(dx: 2, dy: 0)
            .centered(Size(width: contentsWidth + Self.maximumWidth, height: area.height))
        var contents = column.removeLeft(contentsWidth)
        contents.removeRight(6)
        (size, now) = (column.size, frame.now)
        frame.expire(after: .seconds(60))

        let viewport = viewport
        let visible = viewport.visibleRows
        offset = viewport.offset
        for (row, top) in visible { draw(row, at: top, in: column, on: &frame) }
        if hasContents {
            ThreadContents(outline: viewModel.outline) { [self] row in move { $0.select(row, at: 0) } }
                .draw(in: contents, on: &frame)
        }

        guard let first = visible.first, let last = visible.last else { return }
        frame.drawScrollbar(showing: first.row..<last.row + 1, of: viewport.rowCount, in: frame.rightEdge(beside: area))
        let row = Rect(x: column.x, y: titleRow.y, width: column.width, height: titleRow.height)
        if findBar.isActive {
            findBar.draw(in: row, on: &frame)
        } else if first.row > 0 || first.top < 0 {
            // The title stays in view once the story has scrolled away.
            frame.draw(Line(viewModel.story.title, style: .dim.adding(.italic)), in: row)
        }
    }

    /// The bar is on a comment's byline, and its mark runs down beside the text.
    private func draw(_ row: Int, at top: Int, in column: Rect, on frame: inout Frame) {
        let lines = typesetRows.lines(at: row, now: now)
        var whole = Rect(x: column.x, y: column.y + top, width: column.width, height: lines.count)
        frame.canvas.draw(lines.dropFirst(max(0, -top)), in: whole.intersection(column))

        whole.removeBottom(1)
        var strip = whole.withSelectionMargins
        let clip = column.withSelectionMargins
        frame.onClick(in: strip.intersection(clip)) { [self] in click(row, at: top) }
        guard row == viewModel.outline.selection else { return }
        frame.drawSelection(in: strip.removeTop(typesetRows.barHeight(at: row)).intersection(clip))
        // Reversed, the mark lines up with the bar's edge.
        let markStyle = Style(foreground: .selection, attributes: .reverse)
        frame.canvas.fill(strip.removeLeft(1).intersection(clip), with: "▌", style: markStyle)
    }

    func action(for command: KeyCommand) -> Action? {
        if let action = findBar.action(for: command) ?? commentAction(for: command) ?? moveAction(for: command) {
            return action
        }
        // The hint line has no room for these beside the keys of a find.
        return findBar.isActive ? storyAction(for: command)?.withoutHint : storyAction(for: command)
    }

    private var viewport: ThreadViewport {
        ThreadViewport(
            height: size.height, rowCount: viewModel.outline.rowCount, selection: viewModel.outline.selection,
            offset: offset
        ) { [self] in typesetRows.lines(at: $0, now: now).count }
    }

    private var typesetRows: ThreadRows {
        let inputs = RowInputs(
            width: size.width, highlights: viewModel.find.highlights, isNarrowed: viewModel.outline.isNarrowed,
            fetched: viewModel.answer?.date)
        return rows.value(for: inputs) { ThreadRows(viewModel, width: size.width) }
    }

    /// Puts the selected comment at the top, or further up if its first match would be below the view.
    private func showMatch() {
        let line = typesetRows.lines(at: viewModel.outline.selection, now: now).firstIndex(where: \.hasMatch) ?? 0
        var viewport = viewport
        viewport.raiseSelection()
        offset = line < size.height ? viewport.offset : size.height / 2 - line
    }

    private func click(_ row: Int, at line: Int) {
        if row == viewModel.outline.selection { return viewModel.toggleFold() }
        move { $0.select(row, at: line) }
    }

    private func move(_ change: (inout ThreadViewport) -> Void) {
        var viewport = viewport
        change(&viewport)
        viewModel.select(viewport.selection)
        offset = viewport.offset
    }

    private func commentAction(for command: KeyCommand) -> Action? {
        let comment = viewModel.outline.selectedComment
        switch (command, comment) {
        case (.open, let comment?):
            let verb = viewModel.outline.isFolded(comment) ? "unfold" : "fold"
            return Action(verb, help: "\(verb) this comment") { [viewModel] in viewModel.toggleFold() }
        case (.open, nil) where viewModel.outline.rowCount > 1:
            return Action(help: "fold a comment") { [viewModel] in viewModel.toggleFold() }
        case (.foldAll, _) where viewModel.outline.rowCount > 1:
            return Action(viewModel.outline.isAllFolded ? "unfold all" : "fold all") { [self] in
                viewModel.toggleAllFolds()
                offset = max(0, offset)
            }
        case (.showLinks, _) where !viewModel.links.isEmpty:
            return router.action("links", to: .links(viewModel.links))
        case (.nextNewComment, _) where viewModel.newCount > 0:
            return Action("next new") { [self] in
                viewModel.selectNextNew()
                offset = 0
            }
        default:
            return nil
        }
    }

    private func moveAction(for command: KeyCommand) -> Action? {
        let (page, half) = (max(1, size.height - 2), max(1, size.height / 2))
        let hasComments = viewModel.outline.rowCount > 1
        // A find has the same keys for its matches.
        let jumpsToTopLevel = hasComments && !findBar.isActive
        return switch command {
        case .down: scrollAction(hasComments ? "move" : nil, help: "up, down") { $0.stepDown() }
        case .up: scrollAction { $0.stepUp() }
        case .pageDown, .readOn: scrollAction { $0.scrollDown(by: page) }
        case .pageUp: scrollAction { $0.scrollUp(by: page) }
        case .halfPageDown: scrollAction { $0.scrollDown(by: half) }
        case .halfPageUp: scrollAction { $0.scrollUp(by: half) }
        case .first: scrollAction { $0.select(0, at: 0) }
        case .last: scrollAction { $0.selectLast() }
        case .nextTopComment where jumpsToTopLevel:
            jumpAction("top-level", help: "next, previous top-level comment", to: .nextTopLevel)
        case .previousTopComment where jumpsToTopLevel: jumpAction(to: .previousTopLevel)
        case .parentComment where hasComments: jumpAction(help: "the comment this answers", to: .parent)
        default: nil
        }
    }

    private func scrollAction(
        _ hint: String? = nil, help: String? = nil, _ change: @escaping (inout ThreadViewport) -> Void
    ) -> Action {
        Action(hint, help: help) { [self] in move(change) }
    }

    private func jumpAction(_ hint: String? = nil, help: String? = nil, to jump: ThreadViewModel.Jump) -> Action {
        Action(hint, help: help) { [self] in
            if viewModel.jump(to: jump) { offset = 0 }
        }
    }

    private func storyAction(for command: KeyCommand) -> Action? {
        switch command {
        case .openArticle: router.articleAction(for: viewModel.story, marks: viewModel.marks)
        case .save, .toggleRead: router.action(for: command, on: viewModel.marks, marker: viewModel)
        case .user, .pipe: router.action(for: command, handing: .story(viewModel.row))
        case .refresh:
            .reload(viewModel)
        default: router.action(for: command, link: viewModel.selectedPage)
        }
    }
}
