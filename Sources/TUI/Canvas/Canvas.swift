/// One frame: a grid of cells that views draw into and a terminal presents. Drawing is always clipped.
struct Canvas: Equatable {
    let size: Size
    /// Where the text cursor stands; it is hidden when nil.
    var cursor: Point?
    private var cells: [Cell]

    init(size: Size) {
        self.size = size
        cells = Array(repeating: .blank, count: size.width * size.height)
    }

    var bounds: Rect { Rect(x: 0, y: 0, width: size.width, height: size.height) }

    /// The rows as plain text, without their trailing spaces.
    var text: String {
        let rows = (0..<size.height).map { y in
            var row = cells(inRow: y)
            while row.last?.glyph == .space { row.removeLast() }
            return row.map(\.text).joined()
        }
        return rows.joined(separator: "\n")
    }

    /// A point off the canvas reads as blank.
    subscript(point: Point) -> Cell {
        bounds.contains(point) ? cells[point.y * size.width + point.x] : .blank
    }

    func cells(inRow y: Int) -> ArraySlice<Cell> {
        cells[y * size.width..<(y + 1) * size.width]
    }

    // MARK: Drawing

    /// Draws in the first row of `rect`. A line that is too long ends in an ellipsis.
    mutating func draw(_ line: Line, in rect: Rect, alignment: Alignment = .leading) {
        let visible = rect.row(0).intersection(bounds)
        guard !visible.isEmpty else { return }

        let fitted = line.cells(fitting: rect.width)
        var x = rect.minX + alignment.offset(spareColumns: rect.width - fitted.columns)
        for cell in fitted {
            if x >= visible.minX, x + cell.glyph.width <= visible.maxX {
                put(cell, x: x, y: visible.minY)
            }
            x += cell.glyph.width
        }
    }

    /// Draws a line in each row, until either runs out.
    mutating func draw(_ lines: some Sequence<Line>, in rect: Rect) {
        for (index, line) in zip(0..<rect.height, lines) {
            draw(line, in: rect.row(index))
        }
    }

    mutating func fill(_ rect: Rect, with character: Character = " ", style: Style = .plain) {
        let area = rect.intersection(bounds)
        let glyph = Glyphs(String(character)).first { $0 != .newline } ?? .space
        for y in area.minY..<area.maxY {
            for x in stride(from: area.minX, to: area.maxX, by: glyph.width) {
                let fits = x + glyph.width <= area.maxX
                put(Cell(glyph: fits ? glyph : .space, style: style), x: x, y: y)
            }
        }
    }

    /// Blanks an area and gives it a use, which lasts in each cell until something is drawn there.
    mutating func assign(_ rect: Rect, to use: Cell.Use) {
        let area = rect.intersection(bounds)
        for y in area.minY..<area.maxY {
            for x in area.minX..<area.maxX {
                put(Cell(glyph: .space, style: .plain, use: use), x: x, y: y)
            }
        }
    }

    /// Adds a style to what is already drawn.
    mutating func restyle(_ rect: Rect, adding style: Style) {
        restyle(rect) { $0 = $0.adding(style) }
    }

    mutating func restyle(_ rect: Rect, by change: (inout Style) -> Void) {
        let area = rect.intersection(bounds)
        for y in area.minY..<area.maxY {
            for x in area.minX..<area.maxX {
                change(&cells[y * size.width + x].style)
            }
        }
    }

    private mutating func put(_ cell: Cell, x: Int, y: Int) {
        let start = y * size.width + x
        let end = start + cell.glyph.width

        // Half a wide glyph cannot be shown.
        if cells[start].isContinuation { cells[start - 1].glyph = .space }
        if end < cells.count, cells[end].isContinuation { cells[end].glyph = .space }

        cells[start] = cell
        if cell.glyph.width == 2 { cells[start + 1] = Cell(glyph: .continuation, style: cell.style) }
    }

    // MARK: Parts

    /// The cells of an area, row by row.
    func copyCells(in rect: Rect) -> [[Cell]] {
        let area = rect.intersection(bounds)
        guard !area.isEmpty else { return [] }
        return (area.minY..<area.maxY).map { y in Array(cells(inRow: y).dropFirst(area.minX).prefix(area.width)) }
    }

    /// Puts back cells that were copied from the same area.
    mutating func paste(_ rows: [[Cell]], in rect: Rect) {
        let area = rect.intersection(bounds)
        for (y, row) in zip(area.minY..<area.maxY, rows) where row.count == area.width {
            let start = y * size.width + area.minX
            cells.replaceSubrange(start..<start + row.count, with: row)
        }
    }

    /// The cells of an area that have this use, as rectangles. Rows that are cut alike are joined.
    func parts(of rect: Rect, usedAs use: Cell.Use) -> [Rect] {
        let area = rect.intersection(bounds)
        var parts: [Rect] = []
        for y in area.minY..<area.maxY {
            for run in runs(in: area.row(y - area.minY), usedAs: use) {
                if let index = parts.lastIndex(where: { $0.maxY == y && $0.minX..<$0.maxX == run }) {
                    let above = parts[index]
                    parts[index] = Rect(x: above.x, y: above.y, width: above.width, height: above.height + 1)
                } else {
                    parts.append(Rect(x: run.lowerBound, y: y, width: run.count, height: 1))
                }
            }
        }
        return parts
    }

    /// The stretches of a row that differ from an earlier canvas of this size. A new stretch starts where any area
    /// does.
    func changes(inRow y: Int, since previous: Canvas?, cutAt areas: [Rect]) -> [ArraySlice<Cell>] {
        let row = cells(inRow: y)
        let cuts = areas.filter { ($0.minY..<$0.maxY).contains(y) }.map { row.startIndex + $0.minX }.sorted()
        return zip([row.startIndex] + cuts, cuts + [row.endIndex])
            .compactMap { start, end in
                guard let previous else { return row[start..<end] }
                return span(differingFrom: previous, in: start..<end).map { row[$0] }
            }
    }

    /// The cells from the first that differs to the last, with both halves of any wide glyph.
    private func span(differingFrom previous: Canvas, in range: Range<Int>) -> Range<Int>? {
        let differs = { (index: Int) in cells[index] != previous.cells[index] }
        guard var first = range.first(where: differs), var last = range.last(where: differs) else { return nil }
        if cells[first].isContinuation, first > range.lowerBound { first -= 1 }
        if cells[last].glyph.width == 2, last + 1 < range.upperBound { last += 1 }
        return first..<last + 1
    }

    private func runs(in row: Rect, usedAs use: Cell.Use) -> [Range<Int>] {
        guard !row.isEmpty else { return [] }
        let start = row.y * size.width
        return cells(inRow: row.y)[start + row.minX..<start + row.maxX]
            .split { $0.use != use }
            .map { $0.startIndex - start..<$0.endIndex - start }
    }
}
