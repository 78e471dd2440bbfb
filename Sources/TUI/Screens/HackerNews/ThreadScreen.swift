import Feeds
import FoundationEssentials
import Providers
import Reactive
import ViewModels

/// A story and its comments.
@MainActor
final class ThreadScreen: Screen {
    /// What the typeset rows depend on.
    private struct RowInputs: Equatable {
        var width: Int
        var fetched: Date?
    }

    /// A thread is wider than prose, to leave room for the guides.
    private static let maximumWidth: Int = 96

    private let viewModel: ThreadViewModel
    private let router: Router
    private let rows: Memo<RowInputs, ThreadRows> = Memo()
    private var size: Size = Size(width: Prose.maximumWidth, height: 1)
    private var offset: Int = 0
    /// The time of the last frame, at which keys measure the rows too.
    private var now: Date = .distantPast

    init(_ viewModel: ThreadViewModel, router: Router) {
        self.viewModel = viewModel
        self.router = router
    }

    var changes: AnyPublisher<Void, Never> { viewModel.changes }

    var status: ScreenStatus {
        let outline = viewModel.outline
        return ScreenStatus(
            activity: viewModel.isLoading ? "Loading comments" : nil, error: viewModel.error,
            date: viewModel.answer?.date, arrivals: viewModel.newCount > 0 ? "\(viewModel.newCount.grouped) new" : nil,
            credits: [.algolia], position: outline.ordinal.map { "\($0.grouped)/\(outline.comments.count.grouped)" })
    }

    func draw(in area: Rect, on frame: inout Frame) {
        var area = area
        frame.drawRule(in: area.removeTop(1))
        let column = area.insetBy(dx: 2, dy: 0).centered(Size(width: Self.maximumWidth, height: area.height))
        (size, now) = (column.size, frame.now)
        frame.expire(after: .seconds(60))

        let viewport = viewport
        offset = viewport.offset
        for (row, top) in viewport.visibleRows {
            let lines = lines(at: row)
            frame.canvas.draw(
                lines.dropFirst(max(0, -top)),
                in: Rect(x: column.x, y: column.y + top, width: column.width, height: lines.count).intersection(column))

            let strip = Rect(x: area.x, y: area.y + top, width: area.width, height: lines.count - 1).intersection(area)
            frame.onClick(in: strip) { [self] in click(row, at: top) }
            if row == viewport.selection {
                let margin = Rect(x: column.x - 2, y: strip.y, width: 1, height: strip.height)
                frame.canvas.fill(margin, with: "▌", style: .accent)
            }
        }
    }

    func action(for command: KeyCommand) -> Action? {
        commentAction(for: command) ?? moveAction(for: command) ?? storyAction(for: command)
    }

    private var viewport: ThreadViewport {
        ThreadViewport(
            height: size.height, rowCount: viewModel.outline.rowCount, selection: viewModel.outline.selection,
            offset: offset
        ) { [self] in lines(at: $0).count }
    }

    private func lines(at row: Int) -> [Line] {
        let inputs = RowInputs(width: size.width, fetched: viewModel.answer?.date)
        return rows.value(for: inputs) { ThreadRows(viewModel, width: size.width) }
            .lines(at: row, now: now)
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
            return Action(viewModel.outline.isFolded(comment) ? "unfold" : "fold") { [viewModel] in
                viewModel.toggleFold()
            }
        case (.open, nil) where viewModel.outline.rowCount > 1:
            return Action(help: "fold a comment") { [viewModel] in viewModel.toggleFold() }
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
        return switch command {
        case .down: scrollAction(hasComments ? "move" : nil) { $0.stepDown() }
        case .up: scrollAction { $0.stepUp() }
        case .pageDown, .readOn: scrollAction { $0.scrollDown(by: page) }
        case .pageUp: scrollAction { $0.scrollUp(by: page) }
        case .halfPageDown: scrollAction { $0.scrollDown(by: half) }
        case .halfPageUp: scrollAction { $0.scrollUp(by: half) }
        case .first: scrollAction { $0.select(0, at: 0) }
        case .last: scrollAction { $0.selectLast() }
        case .nextTopComment where hasComments: jumpAction("top-level", to: .nextTopLevel)
        case .previousTopComment where hasComments: jumpAction(to: .previousTopLevel)
        case .parentComment where hasComments: jumpAction(to: .parent)
        default: nil
        }
    }

    private func scrollAction(_ hint: String? = nil, _ change: @escaping (inout ThreadViewport) -> Void) -> Action {
        Action(hint) { [self] in move(change) }
    }

    private func jumpAction(_ hint: String? = nil, to jump: ThreadViewModel.Jump) -> Action {
        Action(hint) { [self] in
            if viewModel.jump(to: jump) { offset = 0 }
        }
    }

    private func storyAction(for command: KeyCommand) -> Action? {
        switch command {
        case .openArticle: router.articleAction(for: viewModel.story, marks: viewModel.marks)
        case .save, .toggleRead: router.action(for: command, on: viewModel.marks, marker: viewModel)
        case .refresh:
            Action(viewModel.error == nil ? nil : "try again") { [viewModel] in viewModel.reload() }
        default: router.action(for: command, link: viewModel.selectedPage)
        }
    }
}
