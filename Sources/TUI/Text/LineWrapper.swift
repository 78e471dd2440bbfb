/// Breaks a line into rows, one at a time. Only the spaces at a break are lost.
struct LineWrapper: Sequence, IteratorProtocol {
    private let width: Int
    private var cells: Line.Cells
    /// What was read but belongs to the next row, last cell first.
    private var carried: [Cell] = []
    private var isFinished: Bool = false

    init(_ line: Line, width: Int) {
        self.width = Swift.max(1, width)
        cells = Line.Cells(line)
    }

    mutating func next() -> [Cell]? {
        guard !isFinished else { return nil }
        var row: [Cell] = []
        var columns = 0
        while let cell = nextCell() {
            if cell.glyph == .newline { return row }
            row.append(cell)
            columns += cell.glyph.width
            if columns > width { return breakRow(row) }
        }
        isFinished = true
        return row
    }

    private mutating func nextCell() -> Cell? {
        carried.popLast() ?? cells.next()
    }

    /// Cuts a row whose last cell overflows, and carries the remainder.
    private mutating func breakRow(_ overfull: [Cell]) -> [Cell] {
        let end = Self.breakIndex(in: overfull)
        carried += overfull[end...].reversed()
        skipGap()

        var row = overfull[..<end]
        while row.last?.glyph.isBlank == true { row.removeLast() }
        return Array(row)
    }

    /// Skips the spaces after a break, and a newline that would only repeat it.
    private mutating func skipGap() {
        while let cell = nextCell() {
            if cell.glyph.isBlank { continue }
            if cell.glyph != .newline { carried.append(cell) }
            return
        }
        isFinished = true
    }

    /// A no-break space is broken at only to save breaking a word.
    private static func breakIndex(in row: [Cell]) -> Int {
        // Breaking inside the indentation would only add a blank row.
        let firstLetter = row.firstIndex { !$0.glyph.isBlank } ?? row.endIndex
        let candidates = row.indices.dropFirst(firstLetter + 1)
        return candidates.last { row[$0 - 1].glyph.allowsBreak(before: row[$0].glyph) }
            ?? candidates.last { row[$0].glyph.isBlank }
            ?? candidates.last { !row[$0].glyph.isSpacingMark }
            ?? Swift.max(1, row.count - 1)
    }
}

extension Glyph {
    private static let dashes: Set<Unicode.Scalar> = Set("-‐–—".unicodeScalars)
    private static let openers: Set<Unicode.Scalar> = Set("([“‘（「『【〈《〔".unicodeScalars)
    private static let closers: Set<Unicode.Scalar> = Set(".,:;!?)]”’…、。，．：；！？）」』】〉》〕ー々".unicodeScalars)

    /// Whether this is a space, even one that asks for no break.
    fileprivate var isBlank: Bool {
        self == .space || self == Glyph("\u{A0}") || self == Glyph("\u{202F}") || self == Glyph("\u{2007}")
    }

    fileprivate func allowsBreak(before next: Glyph) -> Bool {
        if self == .space || next == .space { return true }
        if width == 2 || next.width == 2 {
            return !Self.openers.contains(base) && !Self.closers.contains(next.base)
        }
        // A minus sign stays with its number.
        return Self.dashes.contains(base) && next.base.properties.isAlphabetic
    }
}
