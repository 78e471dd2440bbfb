/// A line through heights, in braille: two dots across and four up each cell.
struct BrailleCurve {
    static let dotsAcross: Int = 2
    static let dotsUp: Int = 4

    /// Each dot's bit in a braille character, by column and then from the bottom up.
    private static let bits: [[UInt32]] = [[0x40, 0x04, 0x02, 0x01], [0x80, 0x20, 0x10, 0x08]]

    /// The dots that are set, by column and then by row from the bottom up.
    private var cells: [[UInt32]]

    /// Takes a height for each column of dots, or nil for a gap.
    init(heights: [Int?], rows: Int) {
        cells = Array(repeating: Array(repeating: 0, count: rows), count: heights.count / Self.dotsAcross)
        for case (let x, let height?) in heights.enumerated() {
            // Each column reaches halfway to its neighbours, which keeps a steep line whole.
            let neighbours = [x - 1, x + 1].filter(heights.indices.contains).compactMap { heights[$0] }
            let reaches = neighbours.map { height + ($0 - height) / 2 }
            for y in reaches.reduce(height, min)...reaches.reduce(height, max) {
                cells[x / Self.dotsAcross][y / Self.dotsUp] |= Self.bits[x % Self.dotsAcross][y % Self.dotsUp]
            }
        }
    }

    func text(ofRow row: Int) -> String {
        let scalars = cells.map { column -> Unicode.Scalar in
            column[row] == 0 ? " " : Unicode.Scalar(0x2800 + column[row]) ?? " "
        }
        return String(String.UnicodeScalarView(scalars))
    }

    /// The highest row that the line reaches in some columns.
    func topRow(in columns: Range<Int>) -> Int? {
        cells[columns.clamped(to: cells.indices)].compactMap { column in column.lastIndex { $0 != 0 } }.max()
    }
}
