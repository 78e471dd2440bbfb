/// Sets code, indented. A long line runs on in the next row, behind a sign, with every character and space kept.
enum CodeRows {
    private static let indent: Line = Line("  ")
    private static let runOn: Line = Line("› ", style: .dim)
    private static let narrowestWithIndent: Int = 8

    static func rows(of code: Line, width: Int) -> [Line] {
        let isIndented = width >= narrowestWithIndent
        let room = isIndented ? width - indent.width : width
        var rows: [Line] = []
        var row: [Cell] = []
        var columns = 0
        var margin = indent

        func endRow(nextMargin: Line) {
            rows.append(isIndented && !row.isEmpty ? margin + Line(cells: row) : Line(cells: row))
            (row, columns, margin) = ([], 0, nextMargin)
        }

        for cell in Line.Cells(code) {
            if cell.glyph == .newline {
                endRow(nextMargin: indent)
                continue
            }
            if columns + cell.glyph.width > room, !row.isEmpty { endRow(nextMargin: runOn) }
            row.append(cell)
            columns += cell.glyph.width
        }
        endRow(nextMargin: indent)
        return rows
    }
}
