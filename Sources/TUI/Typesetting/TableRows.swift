/// Sets a table in aligned columns, wrapping the widest if need be. With no room for that, each row becomes a record.
struct TableRows {
    private struct Column {
        /// The width at which nothing wraps.
        var natural: Int = 0
        /// The width below which words would be broken.
        var least: Int = 0
        var isNumeric: Bool = true
    }

    private static let gutter: Int = 2
    /// A word that is longer than this, such as an address, may be broken.
    private static let longestWholeWord: Int = 16
    /// A column of phrases is unreadable at one short word a row.
    private static let narrowestWrapped: Int = 10

    private let cells: [[Line]]
    private let hasHeader: Bool
    private var columns: [Column]

    init(_ cells: [[Line]], hasHeader: Bool) {
        self.cells = cells
        self.hasHeader = hasHeader && cells.count > 1
        columns = Array(repeating: Column(), count: cells.first?.count ?? 0)
        for (rowIndex, row) in cells.enumerated() {
            for (index, cell) in row.enumerated() {
                measure(cell.text, in: index, isHeader: hasHeader && rowIndex == 0)
            }
        }
    }

    func rows(width: Int) -> [Line] {
        guard let widths = widths(within: width) else { return records(width: width) }
        var rows = cells.map { lines(of: $0, widths: widths) }
        let rule = widths.map { String(repeating: "─", count: $0) }.joined(separator: Self.spaces(Self.gutter))
        let header = hasHeader ? rows.removeFirst() + [Line(rule, style: .dim)] : []
        // Once cells wrap, only a blank line shows where a row ends.
        return header + rows.joined(separator: rows.contains { $0.count > 1 } ? [Line()] : [])
    }

    private static func spaces(_ count: Int) -> String {
        String(repeating: " ", count: max(0, count))
    }

    private mutating func measure(_ text: String, in index: Int, isHeader: Bool) {
        let natural = text.split(separator: "\n").map { String($0).columns }.max() ?? 0
        let word = text.split(whereSeparator: \.isWhitespace).map { String($0).columns }.max() ?? 0
        let least = max(min(word, Self.longestWholeWord), isHeader ? 0 : min(natural, Self.narrowestWrapped))
        columns[index].natural = max(columns[index].natural, natural, 1)
        columns[index].least = max(columns[index].least, least, 1)
        if !isHeader, text.contains(where: \.isLetter) { columns[index].isNumeric = false }
    }

    /// Spare room goes to the narrowest column that wants it, so that short cells stay on one line.
    private func widths(within width: Int) -> [Int]? {
        var widths = columns.map(\.least)
        let spare = width - widths.reduce(0, +) - Self.gutter * (columns.count - 1)
        guard spare >= 0 else { return nil }
        for _ in 0..<spare {
            let wanting = widths.indices.filter { widths[$0] < columns[$0].natural }
            guard let narrowest = wanting.min(by: { widths[$0] < widths[$1] }) else { break }
            widths[narrowest] += 1
        }
        return widths
    }

    private func lines(of row: [Line], widths: [Int]) -> [Line] {
        let wrapped = zip(row, widths).map { $0.wrapped(to: $1) }
        return (0..<(wrapped.map(\.count).max() ?? 0)).map { lineIndex in
            var line = Line()
            var start = 0
            for (index, parts) in wrapped.enumerated() {
                if let part = parts.dropFirst(lineIndex).first, !part.spans.isEmpty {
                    let inset = columns[index].isNumeric ? widths[index] - part.width : 0
                    line = line.padded(to: start + inset) + part
                }
                start += widths[index] + Self.gutter
            }
            return line
        }
    }

    /// Sets each row as a record: one cell under another, each after its column's name.
    private func records(width: Int) -> [Line] {
        let names = hasHeader ? cells[0] : []
        let indent = Line(Self.spaces(width >= Self.narrowestWrapped ? Self.gutter : 0))
        // Only the first record has the names whole, or a long one would be repeated without bound.
        let shortNames = names.map { $0.truncated(to: 2 * Self.longestWholeWord) }
        let records = cells.dropFirst(hasHeader ? 1 : 0).enumerated().map { number, row in
            row.enumerated().filter { !$1.spans.isEmpty }.flatMap { index, cell in
                let name = (number == 0 ? names : shortNames).dropFirst(index).first ?? Line()
                let field = name.spans.isEmpty ? cell : name + Line(": ", style: .dim) + cell
                return field.wrapped(to: width - indent.width).enumerated().map { $0 == 0 ? $1 : indent + $1 }
            }
        }
        return Array(records.joined(separator: [Line()]))
    }
}
