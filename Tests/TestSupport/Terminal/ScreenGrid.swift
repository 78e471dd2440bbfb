/// The characters on an emulated screen, and its cursor.
struct ScreenGrid {
    /// The right half of a wide character is an empty string.
    private var cells: [[String]]
    private(set) var column: Int = 0
    private(set) var row: Int = 0
    /// The rows that scroll.
    var region: Range<Int>
    /// After a character in the last column, the cursor stays there until the next one comes.
    private var isAboutToWrap: Bool = false

    init(columns: Int, rows: Int) {
        cells = Array(repeating: Array(repeating: " ", count: columns), count: rows)
        region = 0..<rows
    }

    var width: Int { cells[0].count }
    var height: Int { cells.count }

    var lines: [String] {
        cells.map { row in row.reversed().drop { $0 == " " }.reversed().joined() }
    }

    mutating func resize(columns: Int, rows: Int) {
        var resized = ScreenGrid(columns: columns, rows: rows)
        for y in 0..<min(rows, height) {
            resized.cells[y][..<min(columns, width)] = cells[y].prefix(columns)
        }
        resized.move(column: column, row: row)
        self = resized
    }

    mutating func move(column: Int? = nil, row: Int? = nil) {
        self.column = min(max(0, column ?? self.column), width - 1)
        self.row = min(max(0, row ?? self.row), height - 1)
        isAboutToWrap = false
    }

    mutating func put(_ scalar: Unicode.Scalar, wraps: Bool) {
        let span = min(Self.columns(of: scalar), width)
        guard span > 0 else { return combine(scalar) }
        if wraps, isAboutToWrap || column + span > width {
            move(column: 0)
            lineFeed()
        }
        let start = min(column, width - span)
        erase(columns: start..<start + span)
        cells[row].replaceSubrange(start..<start + span, with: [String(scalar), ""].prefix(span))
        move(column: start + span)
        isAboutToWrap = start + span == width
    }

    mutating func lineFeed() {
        if row == region.upperBound - 1 { scroll(by: 1) } else { move(row: row + 1) }
    }

    mutating func reverseLineFeed() {
        if row == region.lowerBound { scroll(by: -1) } else { move(row: row - 1) }
    }

    /// Moves the region's rows from `top` on up or, for a negative count, down.
    mutating func scroll(by count: Int, from top: Int? = nil) {
        let top = top ?? region.lowerBound
        guard region.contains(top) else { return }
        cells.shift(top..<region.upperBound, by: count, filler: Array(repeating: " ", count: width))
    }

    /// Moves the rest of the cursor's row left or, for a negative count, right.
    mutating func shiftRow(by count: Int) {
        let columns = column..<width
        cells[row].shift(columns, by: count, filler: " ")
    }

    /// Erasing half of a wide character erases the other half too.
    mutating func erase(columns: Range<Int>) {
        let columns = columns.clamped(to: 0..<width)
        if cells[row][columns.lowerBound].isEmpty, columns.lowerBound > 0 { cells[row][columns.lowerBound - 1] = " " }
        if columns.upperBound < width, cells[row][columns.upperBound].isEmpty { cells[row][columns.upperBound] = " " }
        for x in columns { cells[row][x] = " " }
    }

    mutating func erase(rows: Range<Int>) {
        for y in rows { cells[y] = Array(repeating: " ", count: width) }
    }

    private mutating func combine(_ mark: Unicode.Scalar) {
        let written = cells[row].prefix(isAboutToWrap ? width : column)
        guard let base = written.lastIndex(where: { !$0.isEmpty }) else { return }
        cells[row][base].unicodeScalars.append(mark)
    }

    /// Deliberately not the program's own measure, so that each checks the other.
    private static func columns(of scalar: Unicode.Scalar) -> Int {
        switch scalar.value {
        case 0x1100...0x115F, 0x2E80...0x3098, 0x309B...0xA4CF, 0xAC00...0xD7A3, 0xFF01...0xFF60, 0x20000...0x3FFFD: 2
        case _ where [.nonspacingMark, .enclosingMark, .format].contains(scalar.properties.generalCategory): 0
        default: scalar.properties.isEmojiPresentation ? 2 : 1
        }
    }
}

extension Array {
    fileprivate mutating func shift(_ range: Range<Int>, by count: Int, filler: Element) {
        let gap = Array(repeating: filler, count: Swift.min(abs(count), range.count))
        let kept = Array(count > 0 ? self[range].dropFirst(gap.count) : self[range].dropLast(gap.count))
        replaceSubrange(range, with: count > 0 ? kept + gap : gap + kept)
    }
}
