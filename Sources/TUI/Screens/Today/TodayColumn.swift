/// Some of Today's parts, one under another, scrolled no further than keeps the selection in view.
@MainActor
final class TodayColumn {
    struct Block {
        /// The index of the view model's row. A heading, a gap or the last line has none.
        var row: Int?
        var content: RowContent

        init(_ line: Line) {
            content = RowContent(lines: [line])
        }

        init(row: Int, content: RowContent) {
            self.row = row
            self.content = content
        }
    }

    /// How many rows the last frame showed.
    private(set) var pageSize: Int = 1
    private var top: Int = 0

    func draw(
        _ blocks: [Block], selection: Int?, in area: Rect, on frame: inout Frame,
        click: @escaping @MainActor (Int) -> Void
    ) {
        var area = area
        let edge = area.removeRight(1)
        scroll(blocks, to: selection, height: area.height)
        var shown: [Int] = []
        for block in blocks.dropFirst(top) where !area.isEmpty {
            let room = area.removeTop(block.content.height)
            block.content.draw(
                in: room, isSelected: block.row != nil && block.row == selection, hasFocus: true, on: &frame)
            guard let row = block.row else { continue }
            shown.append(row)
            frame.onClick(in: room) { click(row) }
        }
        pageSize = max(1, shown.count - 1)
        let (above, whole) = (Self.height(of: blocks[..<top]), Self.height(of: blocks[...]))
        frame.drawScrollbar(showing: above..<min(whole, above + edge.height), of: whole, in: edge)
    }

    /// The selection brings its heading into view with it, and the last row brings the last line.
    private func scroll(_ blocks: [Block], to selection: Int?, height: Int) {
        top = min(top, blocks.count)
        while top > 0, Self.height(of: blocks[(top - 1)...]) <= height { top -= 1 }
        guard selection != nil, let index = blocks.firstIndex(where: { $0.row == selection }) else { return }
        let first = blocks[..<index].lastIndex { $0.row != nil }.map { min(index, $0 + 2) } ?? 0
        let last = blocks[(index + 1)...].contains { $0.row != nil } ? index : blocks.count - 1
        top = min(top, first)
        while top < index, Self.height(of: blocks[top...last]) > height { top += 1 }
    }

    private static func height(of blocks: ArraySlice<Block>) -> Int {
        blocks.reduce(0) { $0 + $1.content.height }
    }
}
