import FoundationEssentials
import Reactive
import Search
import ViewModels

/// A list's rows, one under another or as a grid, and the keys that move through them.
@MainActor
final class RowsPane<Presenter: ListPresenter> {
    /// A line of the list. The offer is the one with no row.
    private struct Entry: Identifiable {
        var id: Presenter.Row.ID?
        var index: Int
    }

    /// All that the look of the rows depends on.
    private struct Conditions: Equatable {
        var revision: Int
        var size: Size
        var minute: Date
        var search: SearchText
        var isCompact: Bool
    }

    /// The headings, and the lines of each row that has been in view.
    private final class Typeset {
        let headings: [String?]
        var rows: [(width: Int, lines: [Line])?]

        init(headings: [String?], count: Int) {
            self.headings = headings
            rows = Array(repeating: nil, count: count)
        }
    }

    private let presenter: Presenter
    private let rowList: RowList<Entry> = RowList()
    private let grid: TileGrid = TileGrid()
    private var shown: ListRequest<Presenter.Choice>?
    private var hasMovedToOffer: Bool = false
    /// Counts the times that the view model has emitted rows. Moving the selection emits none.
    private var revision: Int = 0
    /// The hint line asks for this once for each key command, and the generic view model is slow to answer.
    private var rowCount: Int = 0
    private let rowEntries: Memo<Int, [Entry]> = Memo()
    private let typeset: Memo<Conditions, Typeset> = Memo()
    private var observation: AnyCancellable?

    init(_ presenter: Presenter) {
        self.presenter = presenter
        observation = presenter.viewModel.$rows.sink { [weak self] rows in
            self?.revision += 1
            self?.rowCount = rows.count
        }
    }

    /// The offer, while the selection is on it.
    var selectedOffer: ListOffer? {
        guard rowCount > 0 else { return offer }
        return hasMovedToOffer && viewModel.selection == rowCount - 1 && viewModel.request == shown ? offer : nil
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
        var entries = rowEntries.value(for: revision) { rows.enumerated().map { Entry(id: $1.id, index: $0) } }
        if offer != nil { entries.append(Entry(id: nil, index: rows.count)) }
        let typeset = typeset(
            under: Conditions(
                revision: revision, size: area.size, minute: frame.minute, search: search, isCompact: isCompact),
            now: now)
        (rowList.isSpaced, rowList.hasFocus) = (!isCompact, hasFocus)
        rowList.draw(entries, selection: selection, headings: typeset.headings, in: area, on: &frame, click: click) {
            entry, width in
            let index = entry.index
            guard index < rows.count else {
                return RowContent(lines: [Line("→ \(offer?.title ?? "")", style: .accent)])
            }
            let showsThumbnail = plan.graphics.showsThumbnails && width > 40 && !isCompact
            let thumbnail = showsThumbnail ? presenter.figure(of: rows[index], columns: 12, rows: 3, in: plan) : nil
            let textWidth = width - (thumbnail.map { $0.size.width + 1 } ?? 0)
            if typeset.rows[index]?.width != textWidth {
                let layout = RowLayout(width: textWidth, search: search, now: now)
                typeset.rows[index] = (textWidth, presenter.lines(for: rows[index], in: layout))
            }
            return RowContent(
                lines: typeset.rows[index]?.lines ?? [], thumbnail: thumbnail,
                isInRange: range?.contains(index) == true)
        }
    }

    private func typeset(under conditions: Conditions, now: Date) -> Typeset {
        let make = { [presenter] in
            Typeset(
                headings: presenter.headings(height: conditions.size.height, now: now),
                count: presenter.viewModel.rows.count)
        }
        return presenter.drawsFromRowsAlone ? typeset.value(for: conditions, compute: make) : make()
    }

    func action(for command: KeyCommand, hintsAtMoving: Bool = false) -> Action? {
        let count = rowCount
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
