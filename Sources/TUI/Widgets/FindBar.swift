import ViewModels

/// The row in which something is looked for within a screen, with the keys that begin, step through and end a find.
@MainActor
final class FindBar {
    private let field: TextField
    private let onEnd: @MainActor () -> Void

    init(onEdit: @escaping @MainActor (String) -> Void, onEnd: @escaping @MainActor () -> Void) {
        field = TextField(onEdit: onEdit)
        self.onEnd = onEnd
    }

    var focusedField: TextField? { field.isFocused ? field : nil }
    var hasText: Bool { !field.text.isEmpty }
    /// Whether the bar is shown.
    var isActive: Bool { field.isFocused || hasText }

    func focus() {
        field.isFocused = true
    }

    /// `summary` says what has been found, and stands at the right once there is any text.
    func draw(placeholder: String, summary: Line, in row: Rect, on frame: inout Frame) {
        var row = row
        frame.onClick(in: row) { [self] in focus() }
        if hasText { frame.drawTrailing(summary, in: &row) }
        frame.draw(Line("/", style: field.isFocused ? .strongAccent : .dim), in: row.removeLeft(2))
        field.draw(placeholder: placeholder, in: row, on: &frame)
    }

    func action(for command: KeyCommand, step: @escaping @MainActor (Direction) -> Void) -> Action? {
        switch command {
        case .search:
            Action("find") { [self] in focus() }
        case .open where field.isFocused, .back where field.isFocused:
            Action("done") { [self] in
                field.isFocused = false
                if !hasText { onEnd() }
            }
        case .back where isActive:
            Action("clear") { [self] in
                field.text = ""
                onEnd()
            }
        case .nextMatch where isActive:
            Action("match") { step(.forward) }
        case .previousMatch where isActive:
            Action { step(.backward) }
        default:
            nil
        }
    }
}
