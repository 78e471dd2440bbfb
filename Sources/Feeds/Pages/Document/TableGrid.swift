/// Where the cells of a table of data lie.
struct TableGrid {
    private static let mostColumns: Int = 32
    /// In a table without headers, a cell with more bytes of text than this is a column of the page's layout.
    private static let longestCell: Int = 500
    private static let layoutElements: Set<String> = ["table", "blockquote", "pre", "form", "hr", "h1", "h2", "h3"]

    /// The node of each cell, or nil where another cell spans the place or the row is short.
    private(set) var rows: [[Int?]] = []
    let caption: Int?
    let hasHeader: Bool

    /// Fails for a table that only lays out the page.
    init?(_ table: Int, in tree: HTMLTree) {
        // This stops at the first inner table, so that nested tables are not read again and again.
        let inside = tree.nodes[tree.subtree(table)].dropFirst()
        guard tree[table]["role"] != "presentation", !inside.contains(where: { Self.layoutElements.contains($0.name) })
        else { return nil }

        let cells = Self.cells(of: table, in: tree)
        guard cells.count > 1, let firstRow = cells.first else { return nil }
        caption = tree.children(of: table).first { tree[$0].name == "caption" }
        hasHeader = firstRow.count > 1 && firstRow.dropFirst().allSatisfy { Self.isHeader($0, in: tree) }
        guard inside.contains(where: { $0.name == "th" }) || cells.joined().allSatisfy({ Self.isDatum($0, in: tree) }),
            place(cells, of: tree)
        else { return nil }
    }

    private static func cells(of table: Int, in tree: HTMLTree) -> [[Int]] {
        var rows: [[Int]] = []
        var walk = HTMLWalk(tree, from: table)
        while let step = walk.next() {
            guard case .open(let index) = step else { continue }
            if tree[index].name == "tr" || rows.isEmpty { rows.append([]) }
            if tree[index].name == "td" || tree[index].name == "th" {
                rows[rows.count - 1].append(index)
                walk.skipElement()
            }
        }
        return rows.filter { !$0.isEmpty }
    }

    private static func isHeader(_ cell: Int, in tree: HTMLTree) -> Bool {
        tree[cell].name == "th" || tree[tree[tree[cell].parent].parent].name == "thead"
    }

    private static func isDatum(_ cell: Int, in tree: HTMLTree) -> Bool {
        let hasPicture = tree.nodes[tree.subtree(cell)].contains { $0.name == "img" && !Document.Picture.isIcon($0) }
        return !hasPicture && tree.text(of: cell).utf8.count <= longestCell
    }

    /// Places the cells in `rows`, and returns whether they make a grid: more than one column, and not too many.
    private mutating func place(_ cells: [[Int]], of tree: HTMLTree) -> Bool {
        var firstFreeRow = Array(repeating: 0, count: Self.mostColumns)
        for (rowNumber, rowCells) in cells.enumerated() {
            var row: [Int?] = []
            for cell in rowCells {
                guard let column = firstFreeRow[row.count...].firstIndex(where: { $0 <= rowNumber }) else {
                    return false
                }
                row += repeatElement(nil, count: column - row.count) + [cell]
                let end = min(Self.mostColumns, column + max(1, tree[cell].number("colspan") ?? 1))
                for spanned in column..<end {
                    firstFreeRow[spanned] = rowNumber + max(1, tree[cell].number("rowspan") ?? 1)
                }
            }
            rows.append(row)
        }
        let width = rows.map(\.count).max() ?? 0
        rows = rows.map { $0 + repeatElement(nil, count: width - $0.count) }
        return width > 1
    }
}

extension Document.Table {
    /// The table without the rows and columns that are there for spacing alone.
    var withoutBlanks: Document.Table {
        let columns = (rows.first ?? []).indices.filter { column in rows.contains { !$0[column].isEmpty } }
        let kept = rows.filter { !$0.allSatisfy(\.isEmpty) }.map { row in columns.map { row[$0] } }
        return Document.Table(rows: kept, hasHeader: hasHeader && rows.first?.allSatisfy(\.isEmpty) == false)
    }
}
