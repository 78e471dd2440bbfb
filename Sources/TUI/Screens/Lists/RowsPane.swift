/// A list's rows, one under another or as a grid, and the keys that move through them.
@MainActor
struct RowsPane<Presenter: ListPresenter> {
    private let presenter: Presenter
    private let rowList: RowList<Presenter.Row> = RowList()
    private let grid: TileGrid = TileGrid()

    init(_ presenter: Presenter) {
        self.presenter = presenter
    }

    func draw(selection: Int, in area: Rect, on frame: inout Frame, click: @escaping @MainActor (Int) -> Void) {
        let (rows, search) = (presenter.viewModel.rows, presenter.viewModel.search)
        if let aspect = presenter.gridAspect {
            return grid.draw(
                count: rows.count, selection: selection, aspect: aspect, in: area, on: &frame,
                tile: { presenter.tile(for: rows[$0]) }, click: click)
        }

        let (plan, now) = (frame.pictures, frame.now)
        rowList.draw(rows, selection: selection, in: area, on: &frame, click: click) { row, width, isSelected in
            let showsThumbnail = plan.graphics.showsThumbnails && width > 40
            let thumbnail = showsThumbnail ? presenter.figure(of: row, columns: 12, rows: 3, in: plan) : nil
            let textWidth = width - (thumbnail.map { $0.size.width + 1 } ?? 0)
            let layout = RowLayout(width: textWidth, isSelected: isSelected, search: search, now: now)
            return RowContent(lines: presenter.lines(for: row, in: layout), thumbnail: thumbnail)
        }
    }

    func action(for command: KeyCommand, hintsAtMoving: Bool) -> Action? {
        let viewModel = presenter.viewModel
        let count = viewModel.rows.count
        let isGrid = presenter.gridAspect != nil
        let offset = isGrid ? grid.offset(for: command, count: count) : rowList.offset(for: command, count: count)
        guard let offset, count > 0 else { return nil }

        let hint = command == .up && hintsAtMoving ? "move" : nil
        return switch command {
        case .first: Action { viewModel.selectFirst() }
        case .last: Action { viewModel.selectLast() }
        case .up where isGrid && viewModel.selection ?? 0 < -offset: Action(hint) {}
        default: Action(hint) { viewModel.moveSelection(by: offset) }
        }
    }
}
