/// Scrolls through rows of any height, measuring only those that it passes.
///
/// All that it remembers is where the selected row stands, so nothing that arrives or folds elsewhere moves the view.
struct ThreadViewport {
    /// How far an arrow scrolls within a row that does not fit.
    private static let step: Int = 3

    let height: Int
    let rowCount: Int
    let rowHeight: (Int) -> Int
    private(set) var selection: Int
    /// The line of the view at which the selected row starts. It is negative when that is above the view.
    private(set) var offset: Int

    init(height: Int, rowCount: Int, selection: Int, offset: Int, rowHeight: @escaping (Int) -> Int) {
        self.height = max(1, height)
        self.rowCount = rowCount
        self.rowHeight = rowHeight
        self.selection = selection
        self.offset = offset
        // A fold or a new size may have left the selection out of view.
        if bottom <= 1 { self.offset = 0 }
        self.offset = linesAbove(upTo: min(self.offset, self.height - 1))
    }

    /// Each row in view, with the line at which it starts.
    var visibleRows: [(row: Int, top: Int)] {
        var (row, top) = (selection, offset)
        while top > 0, row > 0 {
            row -= 1
            top -= rowHeight(row)
        }
        var rows: [(row: Int, top: Int)] = []
        while top < height, row < rowCount {
            rows.append((row, top))
            top += rowHeight(row)
            row += 1
        }
        return rows
    }

    mutating func stepDown() {
        // A row's last line is the gap beneath it.
        if bottom - 1 > height {
            offset -= min(Self.step, bottom - 1 - height)
        } else if selection + 1 < rowCount {
            selectNext()
            offset = min(offset, max(0, height - rowHeight(selection)))
        }
    }

    mutating func stepUp() {
        if offset < 0 {
            offset = min(0, offset + Self.step)
        } else if selection > 0 {
            selectPrevious()
            offset = max(offset, min(0, height - rowHeight(selection)))
        }
    }

    mutating func scrollDown(by lines: Int) {
        var end = bottom
        for row in selection + 1..<rowCount {
            guard end < height + lines else { break }
            end += rowHeight(row)
        }
        guard end > height else { return select(rowCount - 1, at: end - rowHeight(rowCount - 1)) }
        offset -= min(lines, end - height)
        while offset < 0, bottom < height, selection + 1 < rowCount { selectNext() }
    }

    mutating func scrollUp(by lines: Int) {
        let wanted = linesAbove(upTo: offset + lines)
        guard wanted > offset else { return select(0, at: 0) }
        offset = wanted
        while offset > 0, bottom > height, selection > 0 { selectPrevious() }
    }

    mutating func select(_ row: Int, at line: Int) {
        (selection, offset) = (row, line)
    }

    mutating func selectLast() {
        select(rowCount - 1, at: height - rowHeight(rowCount - 1))
    }

    /// Puts the selected row at the top, or lower if the rows from it on would leave the view partly empty.
    mutating func raiseSelection() {
        var lines = 0
        for row in selection..<rowCount {
            guard lines < height else { break }
            lines += rowHeight(row)
        }
        offset = linesAbove(upTo: max(0, height - lines))
    }

    private var bottom: Int { offset + rowHeight(selection) }

    private mutating func selectNext() {
        select(selection + 1, at: bottom)
    }

    private mutating func selectPrevious() {
        select(selection - 1, at: offset - rowHeight(selection - 1))
    }

    private func linesAbove(upTo limit: Int) -> Int {
        var lines = 0
        for row in (0..<selection).reversed() {
            guard lines < limit else { break }
            lines += rowHeight(row)
        }
        return min(lines, limit)
    }
}
