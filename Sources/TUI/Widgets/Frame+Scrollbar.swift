extension Frame {
    /// The window's last column, beside an area.
    func rightEdge(beside area: Rect) -> Rect {
        Rect(x: canvas.size.width - 1, y: area.y, width: 1, height: area.height)
    }

    /// Shows which part of something long is in view. It reaches an end of the column only at that end of the whole.
    mutating func drawScrollbar(showing visible: Range<Int>, of count: Int, in column: Rect) {
        guard visible.count < count, column.height > 2 else { return }
        let length = min(max(1, column.height * visible.count / count), column.height - 2)
        let travel = column.height - length
        let start =
            switch (visible.lowerBound, visible.upperBound) {
            case (0, _): 0
            case (_, count...): travel
            default: 1 + (travel - 1) * visible.lowerBound / (count - visible.count)
            }
        canvas.fill(Rect(x: column.x, y: column.y + start, width: 1, height: length), with: "▐", style: .dim)
    }
}
