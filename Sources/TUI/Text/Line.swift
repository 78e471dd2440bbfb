/// Styled text: one row, or a paragraph until it is wrapped.
struct Line: Hashable {
    var spans: [Span]

    init(_ spans: [Span] = []) {
        self.spans = spans
    }

    init(_ text: String, style: Style = .plain) {
        spans = text.isEmpty ? [] : [Span(text, style: style)]
    }

    var width: Int { spans.reduce(0) { $0 + $1.width } }

    /// The text without its styles.
    var text: String { spans.map(\.text).joined() }

    static func + (left: Line, right: Line) -> Line {
        Line(left.spans + right.spans)
    }

    static func += (left: inout Line, right: Line) {
        left.spans += right.spans
    }

    /// The line on one row of at most `width` columns, ending in an ellipsis if it had to be cut.
    func truncated(to width: Int) -> Line {
        let fitsAsItIs = spans.allSatisfy(\.text.isPrintableASCII) && self.width <= width
        return fitsAsItIs ? self : Line(cells: cells(fitting: width))
    }

    /// The line with spaces added to make it at least `width` columns wide.
    func padded(to width: Int) -> Line {
        let missing = width - self.width
        return missing > 0 ? Line(spans + [Span(String(repeating: " ", count: missing))]) : self
    }

    /// Rows of at most `width` columns, except that a glyph wider than that gets a row to itself.
    func wrapped(to width: Int) -> [Line] {
        LineWrapper(self, width: width).map(Line.init(cells:))
    }

    /// At most `limit` rows, the last ending in an ellipsis if text is left over. That text is not read.
    func wrapped(to width: Int, limit: Int) -> [Line] {
        var wrapper = LineWrapper(self, width: width)
        var rows: [[Cell]] = []
        while rows.count < limit, let row = wrapper.next() {
            rows.append(row)
        }
        if !rows.isEmpty, wrapper.contains(where: { !$0.isEmpty }) {
            rows[rows.count - 1].endWithEllipsis(within: max(1, width))
        }
        return rows.map(Line.init(cells:))
    }

    /// At least one row and at most `limit`, of which the first begins with a margin and the rest with as much space.
    func hanging(from margin: Line, to width: Int, limit: Int) -> [Line] {
        let rows = wrapped(to: max(1, width - margin.width), limit: limit)
        return [margin + (rows.first ?? Line())] + rows.dropFirst().map { Line().padded(to: margin.width) + $0 }
    }

    // MARK: Cells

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
        for span in spans where columns <= width {
            // Most text is plain, and needs no measuring.
            if span.text.utf8.count <= width - columns, span.text.isPrintableASCII {
                for byte in span.text.utf8 { row.append(Cell(glyph: Glyph(Unicode.Scalar(byte)), style: span.style)) }
                columns += span.text.utf8.count
                continue
            }
            for glyph in Glyphs(span.text) {
                row.append(Cell(glyph: glyph.base == "\n" ? .space : glyph, style: span.style))
                columns += glyph.width
                if columns > width { break }
            }
        }
        if columns > width { row.endWithEllipsis(within: width) }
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
