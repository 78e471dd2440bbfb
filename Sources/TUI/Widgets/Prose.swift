/// Paragraphs wrapped to one width: a preview, an alert, or a page to scroll through.
@MainActor
struct Prose {
    struct Row {
        var line: Line
        /// Which paragraph this is part of, by which a place is found again at another width.
        var paragraph: Int
        /// What Enter does here. Only rows that have one can be selected.
        var action: Action?
    }

    struct Heading {
        var title: String
        var row: Int
    }

    /// Longer lines are tiring to read.
    nonisolated static let maximumWidth: Int = 72

    let width: Int
    private(set) var rows: [Row] = []
    /// The headings of the documents in it.
    var headings: [Heading] = []
    /// What a `Pager` shows on each side. Only a page that has the window to itself has any.
    var margins: PageMargins?
    /// The pictures, each of which stands at the left, over rows that leave room for it.
    private var figures: [(figure: Figure, row: Int)] = []

    init(width: Int) {
        self.width = max(1, width)
    }

    /// Begins with a picture, if there is one, and with whatever `build` adds set at its right.
    init(width: Int, beside figure: Figure?, _ build: (inout Prose) -> Void) {
        self.init(width: width)
        let indent = figure.map { $0.size.width + 2 } ?? 0
        var text = Prose(width: width - indent)
        build(&text)
        rows = text.rows
        guard let figure else { return }
        while rows.count < figure.size.height { addBlank() }
        for index in rows.indices { rows[index].line = Line().padded(to: indent) + rows[index].line }
        figures = [(figure, 0)]
    }

    var size: Size { Size(width: width, height: rows.count) }

    mutating func add(_ line: Line, limit: Int = .max) {
        add(rows: line.wrapped(to: width, limit: limit))
    }

    /// Adds a paragraph after a gap, if there is any text.
    mutating func addParagraph(_ text: String?, style: Style = .plain) {
        guard let text, !text.isEmpty else { return }
        addGap()
        add(Line(text, style: style))
    }

    mutating func addHeading(_ text: String) {
        addParagraph(text, style: .strongAccent)
    }

    /// Adds short facts with dots between them. A row ends between two facts, unless one is longer than a row.
    mutating func addDotted(_ facts: [Line]) {
        var lines: [Line] = []
        for fact in facts where !fact.spans.isEmpty {
            if let joined = lines.last.map({ [$0, fact].dotted }), joined.width <= width {
                lines[lines.count - 1] = joined
            } else {
                lines += fact.wrapped(to: width)
            }
        }
        add(rows: lines)
    }

    /// Adds a label in a column of its own, beside a value that wraps.
    mutating func addFact(_ label: String, _ value: Line, labelWidth: Int = 10, action: Action? = nil) {
        guard !value.spans.isEmpty else { return }
        let margin = Line(label, style: .dim).truncated(to: labelWidth - 1).padded(to: labelWidth)
        add(rows: value.hanging(from: margin, to: width, limit: .max), action: action)
    }

    /// Adds rows that are already no wider than the prose.
    mutating func add(rows lines: [Line], action: Action? = nil) {
        let paragraph = rows.last.map { $0.paragraph + 1 } ?? 0
        for (index, line) in lines.enumerated() {
            rows.append(Row(line: line, paragraph: paragraph, action: index == 0 ? action : nil))
        }
    }

    /// Adds a picture after a gap, if there is one.
    mutating func add(_ figure: Figure?) {
        guard let figure else { return }
        addGap()
        figures.append((figure, rows.count))
        add(rows: Array(repeating: Line(" "), count: figure.size.height))
    }

    mutating func addBlank() {
        add(rows: [Line()])
    }

    /// Adds a blank row, unless this is the top or there is one already.
    mutating func addGap() {
        if rows.last?.line.spans.isEmpty == false { addBlank() }
    }

    func draw(in area: Rect, on frame: inout Frame) {
        frame.canvas.draw(rows.lazy.map(\.line), in: area)
        drawFigures(from: 0, in: area, on: &frame)
    }

    /// Draws the pictures that are in view when `top` is the first row, and readies those just below.
    func drawFigures(from top: Int, in area: Rect, on frame: inout Frame) {
        for (figure, row) in figures where row + figure.size.height > top {
            if row < top + area.height {
                frame.draw(figure, x: area.x, y: area.y + row - top, clippedTo: area)
            } else if row < top + 2 * area.height {
                frame.prefetch(figure)
            }
        }
    }
}
