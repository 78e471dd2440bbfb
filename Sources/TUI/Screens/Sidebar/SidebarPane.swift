import Feeds
import Library
import ViewModels

/// The sidebar beside the list of articles, or in a narrow window in its place.
@MainActor
final class SidebarPane {
    let viewModel: SidebarViewModel

    private let list: ArticlesViewModel
    private let router: Router
    private let rowList: RowList<SidebarRow> = RowList(isSpaced: false)
    private let retained: RetainedPane
    private var wantsFocus: Bool = false

    init?(of list: ArticlesViewModel, router: Router) {
        guard let viewModel = list.sidebar else { return nil }
        self.viewModel = viewModel
        self.list = list
        self.router = router
        retained = RetainedPane(changes: viewModel.changes)
    }

    var hasFocus: Bool {
        get { wantsFocus && viewModel.isOffered }
        set { wantsFocus = newValue }
    }

    // MARK: Drawing

    func draw(in area: Rect, hasFocus: Bool, on frame: inout Frame) {
        retained.draw(in: area, hasFocus: hasFocus, on: &frame) { drawRows(in: area, hasFocus: hasFocus, on: &$0) }
    }

    private func drawRows(in area: Rect, hasFocus: Bool, on frame: inout Frame) {
        guard let selection = viewModel.selection ?? viewModel.rows.indices.first else { return }
        rowList.hasFocus = hasFocus
        rowList.draw(viewModel.rows, selection: selection, in: area, on: &frame) { [weak self] index in
            if index == selection, hasFocus { self?.open() } else { self?.wantsFocus = true }
            self?.viewModel.select(index)
        } content: { row, width in
            RowContent(lines: [line(for: row, width: min(width, 60))])
        }
        frame.onScroll(in: area) { [viewModel] in viewModel.moveSelection(by: $0) }
    }

    private func line(for row: SidebarRow, width: Int) -> Line {
        let indent = String(repeating: "  ", count: min(row.node?.depth ?? 0, 4))
        let fold = row.isFolder ? (row.isFolded ? "▸ " : "▾ ") : ""
        let style: Style = row.count == 0 ? .dim : row.isFolder ? .bold : .plain
        var marks = Line()
        if row.node?.isFailing == true, !row.isFolder || row.isFolded { marks += Line("! ", style: .failure) }
        if row.node?.feed?.isPaused == true { marks += Line("‖ ", style: .dim) }
        let count = Line(row.count > 0 ? row.count.grouped : "", style: row.section.countsUnread ? .accent : .dim)
        return Line(indent + fold + row.title, style: style).justified(with: marks + count, to: width)
    }

    // MARK: Keys

    func action(for command: KeyCommand) -> Action? {
        guard viewModel.isOffered else { return nil }
        guard hasFocus else {
            return command == .sidebar ? Action("sidebar", help: "to the sidebar") { [self] in hasFocus = true } : nil
        }
        let row = viewModel.selectedRow

        return switch command {
        case .open:
            Action(row?.isFolder != true ? "open" : row?.isFolded == true ? "unfold" : "fold") { [self] in open() }
        case .sidebar: Action("list", help: "to the list") { [self] in hasFocus = false }
        case .back, .leave, .right: Action(help: "to the list") { [self] in hasFocus = false }
        case .left: Action(help: "close a folder, go to the list") { [viewModel] in viewModel.foldOrSelectParent() }
        case .markAllRead:
            Action("mark read", help: "mark this list as read") { [list] in
                list.markRead(.all, named: list.shortTitle)
            }
        case .markAndAdvance where row?.node != nil:
            Action("mark, next", help: "mark this list, go to next") { [list] in
                list.unreadFinder.markAndSelectList(named: list.shortTitle)
            }
        case .nextUnread, .previousUnread: selectUnread(going: command == .nextUnread ? .forward : .backward)
        case .edit: Route.editor(of: list.choice).map { router.action("edit", to: $0) }
        case .save:
            row?.node.map { node in
                Action(node.feed == nil ? "unfollow all" : "unfollow") { [viewModel] in viewModel.unfollow(node) }
            }
        default:
            rowList.offset(for: command, count: viewModel.rows.count).map { offset in
                Action { [viewModel] in viewModel.moveSelection(by: offset) }
            }
        }
    }

    private func open() {
        if viewModel.selectedRow?.isFolder == true { viewModel.toggleFold() } else { hasFocus = false }
    }

    private func selectUnread(going direction: Direction) -> Action {
        Action { [self] in
            hasFocus = false
            if list.selectedRow?.isRead != false { list.unreadFinder.selectUnread(going: direction) }
        }
    }
}

extension SidebarRow {
    var title: String { node?.title ?? section.title }
}

extension NewsSection {
    fileprivate var countsUnread: Bool {
        switch self {
        case .saved, .tag: false
        default: true
        }
    }
}
