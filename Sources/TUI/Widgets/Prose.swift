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

    /// Longer lines are tiring to read.
    static let maximumWidth: Int = 72

    let width: Int
    private(set) var rows: [Row] = []

    init(width: Int) {
        self.width = max(1, width)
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

    /// A label in a column of its own, beside a value that wraps.
    mutating func addFact(_ label: String, _ value: Line, labelWidth: Int = 10, action: Action? = nil) {
        guard !value.spans.isEmpty else { return }
        let lines = value.wrapped(to: width - labelWidth).enumerated().map { index, line in
            Line(index == 0 ? label : "", style: .dim).truncated(to: labelWidth - 1).padded(to: labelWidth) + line
        }
        add(rows: lines, action: action)
    }

    /// Rows that are already no wider than the prose.
    mutating func add(rows lines: [Line], action: Action? = nil) {
        let paragraph = rows.last.map { $0.paragraph + 1 } ?? 0
        for (index, line) in lines.enumerated() {
            rows.append(Row(line: line, paragraph: paragraph, action: index == 0 ? action : nil))
        }
    }

    mutating func addBlank() {
        add(rows: [Line()])
    }

    /// A blank row, unless this is the top or there is one already.
    mutating func addGap() {
        if rows.last?.line.spans.isEmpty == false { addBlank() }
    }

    func draw(in area: Rect, on frame: inout Frame) {
        frame.canvas.draw(rows.lazy.map(\.line), in: area)
    }
}
