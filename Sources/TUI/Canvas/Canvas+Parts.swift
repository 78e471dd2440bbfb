extension Canvas {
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
            .map { row[$0..<$1] }
            .filter { $0 != previous?.cells(inRow: y)[$0.indices] }
    }

    private func runs(in row: Rect, usedAs use: Cell.Use) -> [Range<Int>] {
        guard !row.isEmpty else { return [] }
        let start = row.y * size.width
        return cells(inRow: row.y)[start + row.minX..<start + row.maxX]
            .split { $0.use != use }
            .map { $0.startIndex - start..<$0.endIndex - start }
    }
}
