extension Line {
    /// A line's glyphs with their styles, read only as far as they are needed.
    struct Cells: Sequence, IteratorProtocol {
        private var spans: ArraySlice<Span>
        private var glyphs: Glyphs = Glyphs("")
        private var style: Style = .plain

        init(_ line: Line) {
            spans = line.spans[...]
        }

        mutating func next() -> Cell? {
            while true {
                if let glyph = glyphs.next() { return Cell(glyph: glyph, style: style) }
                guard let span = spans.popFirst() else { return nil }
                glyphs = Glyphs(span.text)
                style = span.style
            }
        }
    }

    init(cells: [Cell]) {
        var spans: [Span] = []
        var rest = cells[...]
        while let style = rest.first?.style {
            let run = rest.prefix { $0.style == style }
            spans.append(Span(run.text, style: style))
            rest = rest[run.endIndex...]
        }
        self.init(spans)
    }

    /// What shows in one row of `width` columns, one element for each glyph.
    func cells(fitting width: Int) -> [Cell] {
        guard width > 0 else { return [] }
        var row: [Cell] = []
        row.reserveCapacity(min(width, 256) + 1)
        var columns = 0
        for var cell in Cells(self) {
            if cell.glyph.base == "\n" { cell.glyph = .space }
            row.append(cell)
            columns += cell.glyph.width
            if columns > width {
                row.endWithEllipsis(within: width)
                break
            }
        }
        return row
    }
}

extension ArraySlice<Cell> {
    /// The cells' text. It is built from bytes, which is several times quicker than appending to a string.
    var text: String {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(count)
        for cell in self { cell.glyph.write(to: &bytes) }
        return String(decoding: bytes, as: UTF8.self)
    }
}

extension [Cell] {
    /// Adds an ellipsis, in the style of the text that it stands for, dropping letters to make room.
    mutating func endWithEllipsis(within width: Int) {
        var style = last?.style ?? .plain
        var used = columns
        var isInsideLetter = false
        while used >= width || isInsideLetter, let dropped = popLast() {
            used -= dropped.glyph.width
            style = dropped.style
            isInsideLetter = dropped.glyph.isSpacingMark
        }
        append(Cell(glyph: .ellipsis, style: style))
    }
}
