import ViewModels

/// A list's rows, one under another or as a grid, and the keys that move through them.
@MainActor
final class RowsPane<Presenter: ListPresenter> {
    /// A line of the list. The offer is the one with no row.
    private struct Entry: Identifiable {
        var id: Presenter.Row.ID?
        var index: Int
    }

    private let presenter: Presenter
    private let rowList: RowList<Entry> = RowList()
    private let grid: TileGrid = TileGrid()
    private var shown: ListRequest<Presenter.Choice>?
    private var hasMovedToOffer: Bool = false

    init(_ presenter: Presenter) {
        self.presenter = presenter
    }

    /// The offer, while the selection is on it.
    var selectedOffer: ListOffer? {
        let isPastRows = hasMovedToOffer && viewModel.selection == viewModel.rows.count - 1
        return isPastRows && viewModel.request == shown || viewModel.rows.isEmpty ? offer : nil
    }

    private var viewModel: Presenter.ViewModel { presenter.viewModel }
    private var offer: ListOffer? { viewModel.holdsLastRow ? presenter.offer : nil }

    /// A click selects a row, and a click on the selected one opens it.
    func draw(
        in area: Rect, hasFocus: Bool, on frame: inout Frame, didClick: @escaping @MainActor (_ opens: Bool) -> Void
    ) {
        let (rows, search, offer) = (viewModel.rows, viewModel.highlights, offer)
        if viewModel.request != shown {
            (shown, hasMovedToOffer) = (viewModel.request, false)
            rowList.forgetPlace()
        }
        let selection = selectedOffer == nil ? viewModel.selection ?? 0 : rows.count
        let click: @MainActor (Int) -> Void = { [self] index in
            select(index)
            didClick(index == selection && hasFocus || index == rows.count)
        }
        if let aspect = presenter.gridAspect {
            return grid.draw(
                count: rows.count, selection: selection, aspect: aspect, in: area, on: &frame,
                tile: { [presenter] in presenter.tile(for: rows[$0]) }, click: click)
        }

        let (plan, now, range, isCompact) = (frame.pictures, frame.now, presenter.range, presenter.isCompact)
        let ids = rows.map { Optional($0.id) } + (offer == nil ? [] : [nil])
        let entries = ids.enumerated().map { Entry(id: $1, index: $0) }
        (rowList.isSpaced, rowList.hasFocus) = (!isCompact, hasFocus)
        rowList.draw(
            entries, selection: selection, headings: presenter.headings(height: area.height, now: now), in: area,
            on: &frame, click: click
        ) { entry, width in
            guard entry.id != nil else { return RowContent(lines: [Line("→ \(offer?.title ?? "")", style: .accent)]) }
            let row = rows[entry.index]
            let showsThumbnail = plan.graphics.showsThumbnails && width > 40 && !isCompact
            let thumbnail = showsThumbnail ? presenter.figure(of: row, columns: 12, rows: 3, in: plan) : nil
            let textWidth = width - (thumbnail.map { $0.size.width + 1 } ?? 0)
            let layout = RowLayout(width: textWidth, search: search, now: now)
            return RowContent(
                lines: presenter.lines(for: row, in: layout), thumbnail: thumbnail,
                isInRange: range?.contains(entry.index) == true)
        }
    }

    func action(for command: KeyCommand, hintsAtMoving: Bool = false) -> Action? {
        let count = viewModel.rows.count
        let isGrid = presenter.gridAspect != nil
        let offset = isGrid ? grid.offset(for: command, count: count) : rowList.offset(for: command, count: count)
        guard let offset, let selection = viewModel.selection else { return nil }

        let hint = command == .up && hintsAtMoving ? "move" : nil
        return switch command {
        case .first: Action { [viewModel] in viewModel.selectFirst() }
        case .last: Action { [viewModel] in viewModel.selectLast() }
        case .up where isGrid && selection < -offset: Action(hint) {}
        default: Action(hint) { [self] in select((selectedOffer == nil ? selection : count) + offset) }
        }
    }

    private func select(_ index: Int) {
        hasMovedToOffer = index >= viewModel.rows.count
        viewModel.select(index)
    }
}
