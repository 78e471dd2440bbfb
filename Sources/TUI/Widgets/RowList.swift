/// Rows of any height, scrolled no further than it takes to keep the selection in view.
@MainActor
final class RowList<Row: Identifiable> {
    /// How many rows the last frame showed.
    private var pageSize: Int = 1
    private let isSpaced: Bool
    /// The top row is remembered by its identity, so that rows arriving above it move nothing.
    private var topID: Row.ID?

    init(isSpaced: Bool = true) {
        self.isSpaced = isSpaced
    }

    /// How far a command moves the selection, if it does.
    func offset(for command: Command, rowCount: Int) -> Int? {
        switch command {
        case .up: -1
        case .down: 1
        case .pageUp: -pageSize
        case .pageDown, .readOn: pageSize
        case .halfPageUp: -max(1, pageSize / 2)
        case .halfPageDown: max(1, pageSize / 2)
        case .first: -rowCount
        case .last: rowCount
        default: nil
        }
    }

    func draw(
        _ rows: [Row], selection: Int, in area: Rect, on frame: inout Frame,
        lines: (Row, _ width: Int, _ isSelected: Bool) -> [Line], click: @escaping @MainActor (Int) -> Void
    ) {
        let gap = isSpaced && area.height >= 20 ? 1 : 0
        let width = area.width - 2

        // Work upwards from the selection, to the old top row or as far as there is room.
        let wantedTop = min(rows.firstIndex { $0.id == topID } ?? 0, selection)
        var top = selection
        var measured: [Int: [Line]] = [selection: lines(rows[selection], width, true)]
        var used = measured[selection, default: []].count
        while top > wantedTop {
            let above = lines(rows[top - 1], width, false)
            used += gap + above.count
            guard used <= area.height else { break }
            top -= 1
            measured[top] = above
        }
        topID = rows[top].id

        var rest = area
        pageSize = 0
        for index in top..<rows.count {
            guard !rest.isEmpty else { break }
            let content = measured[index] ?? lines(rows[index], width, false)
            if content.count <= rest.height || index == top { pageSize += 1 }
            var rowArea = rest.removeTop(content.count)
            rest.removeTop(gap)
            frame.onClick(in: rowArea) { click(index) }
            frame.canvas.fill(rowArea.removeLeft(1), with: index == selection ? "▌" : " ", style: .accent)
            frame.canvas.draw(content, in: rowArea)
        }
    }
}
