/// Rows of any height, scrolled no further than it takes to keep the selection in view.
@MainActor
final class RowList<Row: Identifiable> {
    /// How many rows the last frame showed.
    private(set) var pageSize: Int = 1
    /// The top row is remembered by its identity, so that rows arriving above it move nothing.
    private var topID: Row.ID?

    func draw(
        _ rows: [Row], selection: Int, in area: Rect, on frame: inout Frame,
        lines: (Row, _ width: Int, _ isSelected: Bool) -> [Line], click: @escaping @MainActor (Int) -> Void
    ) {
        let gap = area.height >= 20 ? 1 : 0
        var drawn: [Int: [Line]] = [:]
        func content(at index: Int) -> [Line] {
            let content = drawn[index] ?? lines(rows[index], area.width - 2, index == selection)
            drawn[index] = content
            return content
        }

        let wantedTop = min(rows.firstIndex { $0.id == topID } ?? 0, selection)
        var top = selection
        var used = content(at: selection).count
        while top > wantedTop, used + gap + content(at: top - 1).count <= area.height {
            top -= 1
            used += gap + content(at: top).count
        }
        topID = rows[top].id

        var rest = area
        pageSize = 0
        for index in top..<rows.count {
            guard !rest.isEmpty else { break }
            let content = content(at: index)
            if content.count <= rest.height || index == top { pageSize += 1 }
            var rowArea = rest.removeTop(content.count)
            rest.removeTop(gap)
            frame.onClick(in: rowArea) { click(index) }
            frame.canvas.fill(rowArea.removeLeft(1), with: index == selection ? "▌" : " ", style: .accent)
            frame.canvas.draw(content, in: rowArea)
        }
    }
}
