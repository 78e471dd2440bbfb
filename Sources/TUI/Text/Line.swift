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
        Line(cells: cells(fitting: width))
    }

    /// The line with spaces added to make it at least `width` columns wide.
    func padded(to width: Int) -> Line {
        self + Line(String(repeating: " ", count: max(0, width - self.width)))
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
}
