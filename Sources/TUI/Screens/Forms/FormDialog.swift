import Reactive
import ViewModels

/// Any form, in a box over the screen: a row for each field, and under them what there is to say of the focused one.
@MainActor
final class FormDialog: Screen {
    private static let width: Int = 70
    private static let noteHeight: Int = 3

    private let viewModel: FormViewModel
    private let closing: AnyCancellable
    private var textFields: [FormField.ID: TextField] = [:]
    /// Whether the last edit filled its field, and so may have been cut short.
    private var hasOverflowed: Bool = false
    /// The first field in view, when they do not all fit.
    private var top: Int = 0

    init(_ viewModel: FormViewModel, onSave: @escaping @MainActor () -> Void) {
        self.viewModel = viewModel
        closing = viewModel.$state.filter { $0 == .saved }.sink { _ in onSave() }
    }

    var changes: AnyPublisher<Void, Never> { viewModel.changes }

    /// There is none while the form is being saved, so that the keys after Enter wait to see whether it closes.
    var focusedField: TextField? {
        guard viewModel.state != .saving, let field = viewModel.focusedField, field.options.isEmpty else { return nil }
        return textField(for: field)
    }

    // MARK: Keys

    func action(for command: KeyCommand) -> Action? {
        let isChoosing = viewModel.focusedField?.options.isEmpty == false
        return switch command {
        case .open: Action(viewModel.verb) { [viewModel] in viewModel.submit() }
        case .up: Action("move") { [viewModel] in viewModel.moveFocus(by: -1) }
        case .previousTab: Action { [viewModel] in viewModel.moveFocus(by: -1) }
        case .down, .nextTab: Action { [viewModel] in viewModel.moveFocus(by: 1) }
        case .left where isChoosing: Action("choose") { [viewModel] in viewModel.pick(by: -1) }
        case .right where isChoosing, .readOn where isChoosing: Action { [viewModel] in viewModel.pick(by: 1) }
        // A stray key on a choice must not throw away what was typed above it.
        case .showTab, .leave: Action {}
        default: nil
        }
    }

    func action(forKey key: Key) -> Action? {
        switch key {
        case .control("n"): Action { [viewModel] in viewModel.pick(by: 1) }
        case .control("p"): Action { [viewModel] in viewModel.pick(by: -1) }
        default: nil
        }
    }

    private func textField(for field: FormField) -> TextField {
        let textField =
            textFields[field.id]
            ?? TextField { [unowned self] text in
                hasOverflowed = text.count == TextField.maximumLength
                viewModel.set(text, for: field.id)
            }
        textFields[field.id] = textField
        textField.text = viewModel[field.id]
        textField.isFocused = field.id == viewModel.focus
        return textField
    }

    // MARK: Drawing

    func draw(in area: Rect, on frame: inout Frame) {
        let fields = viewModel.fields
        let size = Size(
            width: min(Self.width, area.width - Box.margin.width), height: fields.count + Self.noteHeight + 2)
        var inside = Box(title: Line(viewModel.title, style: .bold)).draw(around: size, in: area, on: &frame)
        if inside.height == size.height { inside.removeTop(1) }
        if inside.height > Self.noteHeight + 1 {
            var notes = inside.removeBottom(Self.noteHeight + 1)
            frame.drawRule(in: notes.removeTop(1))
            drawNotes(in: notes, on: &frame)
        }

        let focusIndex = fields.firstIndex { $0.id == viewModel.focus } ?? 0
        top = max(0, min(max(top, focusIndex + 1 - inside.height), focusIndex, fields.count - inside.height))
        let labelWidth = fields.map(\.id.label.columns).max() ?? 0
        for (offset, field) in fields.dropFirst(top).prefix(inside.height).enumerated() {
            var row = inside.row(offset)
            let hasMoreAbove = offset == 0 && top > 0
            let hasMoreBelow = offset == inside.height - 1 && top + inside.height < fields.count
            if hasMoreAbove || hasMoreBelow {
                frame.drawTrailing(Line(hasMoreAbove ? "↑" : "↓", style: .dim), in: &row)
            }
            draw(field, labelWidth: labelWidth, in: row, on: &frame)
        }
    }

    private func draw(_ field: FormField, labelWidth: Int, in row: Rect, on frame: inout Frame) {
        frame.onClick(in: row) { [viewModel] in viewModel.setFocus(field.id) }
        var row = row
        let isFocused = field.id == viewModel.focus
        let label = Line(field.id.label, style: isFocused ? .strongAccent : .plain)
        frame.draw(label, in: row.removeLeft(labelWidth + 1))
        frame.draw(Line(isFocused ? "›" : "", style: .strongAccent), in: row.removeLeft(2))

        switch field.kind {
        case .text(let placeholder), .secret(let placeholder):
            let textField = textField(for: field)
            textField.isSecret = field.kind == .secret(placeholder: placeholder)
            textField.draw(placeholder: placeholder, in: row, on: &frame)
        case .choice(let options):
            draw(options[...], of: field.id, in: row, on: &frame)
        }
    }

    /// Draws values to pick from, with brackets round the one that the field has.
    private func draw(_ values: ArraySlice<String>, of id: FormField.ID, in row: Rect, on frame: inout Frame) {
        var row = row
        for value in values where !row.isEmpty {
            let chosenStyle: Style = id == viewModel.focus ? .strongAccent : .plain
            let line = value == viewModel[id] ? Line("[\(value)]", style: chosenStyle) : Line(" \(value) ", style: .dim)
            let area = row.removeLeft(line.width + 1)
            frame.draw(line, in: area)
            frame.onClick(in: area) { [viewModel] in
                viewModel.setFocus(id)
                viewModel.set(value, for: id)
            }
        }
    }

    private func drawNotes(in area: Rect, on frame: inout Frame) {
        var area = area
        let suggestions = viewModel.suggestions
        if !suggestions.isEmpty {
            var row = area.removeBottom(1)
            let keys = Line("^N ^P", style: .bold) + Line(" pick ", style: .dim)
            frame.draw(keys, in: row.removeLeft(keys.width))
            let start = max(0, (suggestions.firstIndex(of: viewModel[viewModel.focus]) ?? 0) - 1)
            draw(suggestions[start...], of: viewModel.focus, in: row, on: &frame)
        }
        frame.canvas.draw(note.wrapped(to: max(1, area.width), limit: area.height), in: area)
    }

    private var note: Line {
        if case .refused(let refusal) = viewModel.state {
            return Line("✗ \(refusal.field.map { "\($0.label): " } ?? "")\(refusal.message)", style: .failure)
        }
        if hasOverflowed {
            return Line(
                "✗ A field takes \(TextField.maximumLength) characters, and any more were left out.", style: .failure)
        }
        return viewModel.consequence.map { Line("! \($0)", style: .bold) }
            ?? Line(viewModel.focusedField?.help ?? "", style: .dim)
    }
}
