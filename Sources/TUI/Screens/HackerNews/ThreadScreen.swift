import Feeds
import FoundationEssentials
import Providers
import Reactive
import ViewModels

/// A story and its comments.
@MainActor
final class ThreadScreen: Screen {
    /// What the set rows depend on.
    private struct Edition: Equatable {
        var width: Int
        var fetched: Date?
    }

    /// Wider than prose, to leave room for the guides.
    private static let maximumWidth: Int = 96

    private let model: ThreadViewModel
    private let context: ScreenContext
    private let rows: Memo<Edition, ThreadRows> = Memo()
    private var size: Size = Size(width: Prose.maximumWidth, height: 1)
    private var offset: Int = 0

    init(_ story: Story, context: ScreenContext) {
        model = ThreadViewModel(story, services: context.services)
        self.context = context
    }

    var changes: AnyPublisher<Void, Never> { model.changes.merge(with: model.discussion.changes) }

    var status: Status {
        let (discussion, outline) = (model.discussion, model.outline)
        return Status(
            activity: discussion.isLoading ? "Loading comments" : nil, error: discussion.error,
            date: discussion.answer?.date, arrivals: model.newCount > 0 ? "\(model.newCount.grouped) new" : nil,
            credits: [.algolia], position: outline.ordinal.map { "\($0.grouped)/\(outline.comments.count.grouped)" })
    }

    func draw(in area: Rect, on frame: inout Frame) {
        var area = area
        frame.drawRule(in: area.removeTop(1))
        let column = area.insetBy(dx: 2, dy: 0).centered(Size(width: Self.maximumWidth, height: area.height))
        size = column.size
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
            height: size.height, rowCount: model.outline.rowCount, selection: model.outline.selection, offset: offset
        ) { [self] in lines(at: $0).count }
    }

    private func lines(at row: Int) -> [Line] {
        let edition = Edition(width: size.width, fetched: model.discussion.answer?.date)
        return rows.value(for: edition) { ThreadRows(model, width: size.width) }
            .lines(at: row, now: context.services.scheduler.date)
    }

    private func click(_ row: Int, at line: Int) {
        if row == model.outline.selection { return model.outline.toggleFold() }
        move { $0.select(row, at: line) }
    }

    private func move(_ change: (inout ThreadViewport) -> Void) {
        var viewport = viewport
        change(&viewport)
        (model.outline.selection, offset) = (viewport.selection, viewport.offset)
    }

    private func commentAction(for command: KeyCommand) -> Action? {
        let comment = model.outline.selectedComment
        let links = (comment?.text ?? model.text).links
        switch (command, comment) {
        case (.open, let comment?):
            return Action(model.outline.isFolded(comment) ? "unfold" : "fold") { [model] in model.outline.toggleFold() }
        case (.showLinks, _) where !links.isEmpty:
            return Action("links") { [context] in context.show(LinksDialog(links: links, context: context)) }
        case (.nextNewComment, _) where model.newCount > 0:
            return Action("next new") { [self] in
                var outline = model.outline
                outline.selectNext(where: model.isNew)
                (model.outline, offset) = (outline, 0)
            }
        default:
            return nil
        }
    }

    private func moveAction(for command: KeyCommand) -> Action? {
        let (page, half) = (max(1, size.height - 2), max(1, size.height / 2))
        let hasComments = model.outline.rowCount > 1
        return switch command {
        case .down: moving(hasComments ? "move" : nil) { $0.stepDown() }
        case .up: moving { $0.stepUp() }
        case .pageDown, .readOn: moving { $0.scrollDown(by: page) }
        case .pageUp: moving { $0.scrollUp(by: page) }
        case .halfPageDown: moving { $0.scrollDown(by: half) }
        case .halfPageUp: moving { $0.scrollUp(by: half) }
        case .first: moving { $0.select(0, at: 0) }
        case .last: moving { $0.selectLast() }
        case .nextTopComment where hasComments: jumping("top-level", to: \.nextTopLevelRow)
        case .previousTopComment where hasComments: jumping(to: \.previousTopLevelRow)
        case .parentComment where hasComments: jumping(to: \.parentRow)
        default: nil
        }
    }

    private func moving(_ hint: String? = nil, _ change: @escaping (inout ThreadViewport) -> Void) -> Action {
        Action(hint) { [self] in move(change) }
    }

    private func jumping(_ hint: String? = nil, to row: KeyPath<ThreadOutline, Int?>) -> Action {
        Action(hint) { [self] in
            guard let row = model.outline[keyPath: row] else {
                return context.services.notices.post("There are no more that way")
            }
            move { $0.select(row, at: 0) }
        }
    }

    private func storyAction(for command: KeyCommand) -> Action? {
        switch command {
        case .openArticle: context.articleAction(for: model.story, entry: model.entry)
        case .save, .toggleRead: context.action(for: command, on: model.entry)
        case .refresh:
            Action(model.discussion.error == nil ? nil : "try again") { [model] in model.discussion.reload() }
        default: context.action(for: command, link: model.story.discussionPage)
        }
    }
}
