/// Rows of any height, scrolled no further than it takes to keep the selection in view.
@MainActor
final class RowList<Row: Identifiable> {
    /// How many rows the last frame showed.
    private var pageSize: Int = 1
    private let isSpaced: Bool
    /// The last frame's selection and how many rows were above it. It keeps that place however the rows change.
    private var anchor: (id: Row.ID, rowsAbove: Int)?

    init(isSpaced: Bool = true) {
        self.isSpaced = isSpaced
    }

    /// How far a key command moves the selection, if it does.
    func offset(for command: KeyCommand, count: Int) -> Int? {
        switch command {
        case .up: -1
        case .down: 1
        case .pageUp: -pageSize
        case .pageDown, .readOn: pageSize
        case .halfPageUp: -max(1, pageSize / 2)
        case .halfPageDown: max(1, pageSize / 2)
        case .first: -count
        case .last: count
        default: nil
        }
    }

    func draw(
        _ rows: [Row], selection: Int, in area: Rect, on frame: inout Frame, click: @escaping @MainActor (Int) -> Void,
        content: (Row, _ width: Int, _ isSelected: Bool) -> RowContent
    ) {
        let gap = isSpaced && area.height >= 20 ? 1 : 0
        let width = area.width - 2

        // Work upwards from the selection, to the old top row or as far as there is room.
        // A jump to the end brings other rows, without the anchor, and they should fill the screen.
        let anchorIndex = rows.firstIndex { $0.id == anchor?.id } ?? (selection == rows.count - 1 ? 0 : selection)
        let wantedTop = min(max(0, anchorIndex - (anchor?.rowsAbove ?? 0)), selection)
        var top = selection
        var measured: [Int: RowContent] = [selection: content(rows[selection], width, true)]
        var used = measured[selection]?.height ?? 0
        while top > wantedTop {
            let above = content(rows[top - 1], width, false)
            used += gap + above.height
            guard used <= area.height else { break }
            top -= 1
            measured[top] = above
        }
        anchor = (rows[selection].id, selection - top)

        var rest = area
        pageSize = 0
        for index in top..<rows.count {
            let row = measured[index] ?? content(rows[index], width, false)
            guard !rest.isEmpty else { return frame.prefetch(row.thumbnail) }
            if row.height <= rest.height || index == top { pageSize += 1 }
            let rowArea = rest.removeTop(row.height)
            rest.removeTop(gap)
            frame.onClick(in: rowArea) { click(index) }
            row.draw(in: rowArea, isSelected: index == selection, on: &frame)
        }
    }
}

/// What one row of a `RowList` shows. The thumbnail is at the right, so that titles line up with or without one.
struct RowContent {
    var lines: [Line]
    var thumbnail: Figure?

    var height: Int { max(lines.count, thumbnail?.size.height ?? 0) }

    @MainActor
    fileprivate func draw(in area: Rect, isSelected: Bool, on frame: inout Frame) {
        var area = area
        frame.canvas.fill(area.removeLeft(1), with: isSelected ? "▌" : " ", style: .accent)
        frame.canvas.draw(lines, in: area)
        if let thumbnail { frame.draw(thumbnail, x: area.maxX - thumbnail.size.width - 1, y: area.y, clippedTo: area) }
    }
}
