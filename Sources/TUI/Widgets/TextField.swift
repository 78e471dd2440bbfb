import ViewModels

/// One line of text being edited, with the keys of a shell's prompt.
@MainActor
final class TextField {
    /// The limit is longer than any search, address or API key, and short enough to search for at each keystroke.
    static let maximumLength: Int = 500

    var isFocused: Bool = false
    /// Whether to draw dots in place of the text.
    var isSecret: Bool = false
    private var characters: [Character] = [] {
        didSet { guide?.viewModel.text = text }
    }
    private var cursor: Int = 0
    private let guide: QueryGuide?
    private let onEdit: @MainActor (String) -> Void

    /// Given a view model for queries, the field shows how its text is read and suggests what could come next.
    init(queries: QueryFieldViewModel? = nil, onEdit: @escaping @MainActor (String) -> Void = { _ in }) {
        guide = queries.map(QueryGuide.init)
        self.onEdit = onEdit
    }

    var text: String {
        get { String(characters) }
        set {
            guard newValue != text else { return }
            characters = Array(newValue)
            cursor = characters.count
        }
    }

    nonisolated static func takes(_ key: Key) -> Bool {
        switch key {
        case .character, .backspace, .delete, .left, .right, .wordLeft, .wordRight, .home, .end: true
        case .control(let letter): "abdefhuw".contains(letter)
        case .alt("b"), .alt("d"), .alt("f"): true
        default: false
        }
    }

    func press(_ key: Key) {
        if key == .right, let action = acceptAction { return action.perform() }
        switch key {
        case .character(let character): insert(String(character))
        case .backspace, .control("h"): replace(max(0, cursor - 1)..<cursor)
        case .delete, .control("d"): replace(cursor..<min(characters.count, cursor + 1))
        case .control("w"): replace(previousWordStart..<cursor)
        case .alt("d"): replace(cursor..<nextWordEnd)
        case .control("u"): replace(0..<cursor)
        case .left, .control("b"): cursor = max(0, cursor - 1)
        case .right, .control("f"): cursor = min(characters.count, cursor + 1)
        case .wordLeft, .alt("b"): cursor = previousWordStart
        case .wordRight, .alt("f"): cursor = nextWordEnd
        case .home, .control("a"): cursor = 0
        case .end, .control("e"): cursor = characters.count
        default: break
        }
    }

    /// Tab takes a suggestion while one is shown, and is otherwise left to the keymap.
    func action(forKey key: Key) -> Action? {
        key == .tab ? acceptAction : nil
    }

    func insert(_ text: String) {
        let fitting = text.prefix(max(0, Self.maximumLength - characters.count))
        replace(cursor..<cursor, with: fitting.map { $0.isNewline ? " " : $0 })
    }

    func draw(placeholder: String, in row: Rect, on frame: inout Frame) {
        let characters: [Character] = isSecret ? characters.map { _ in "•" } : characters
        // Text that is too long slides left, to keep the cursor in view.
        var start = isFocused ? cursor : 0
        var columns = 0
        while start > 0, columns + characters[start - 1].columns < row.width - 1 {
            start -= 1
            columns += characters[start].columns
        }
        let typed = guide?.line(of: characters, from: start) ?? Line(String(characters[start...]))
        let line = characters.isEmpty ? Line(placeholder, style: .dim) : typed
        frame.draw(line, in: row)
        guard isFocused, !row.isEmpty else { return }
        frame.canvas.cursor = Point(x: row.x + columns, y: row.y)

        var rest = row
        rest.removeLeft(line.width + 3)
        guide?.drawAdvice(suggesting: acceptAction != nil, in: rest, on: &frame)
    }

    /// Only the end of the text is completed.
    private var acceptAction: Action? {
        guard isFocused, cursor == characters.count, let suggestion = guide?.viewModel.suggestions.first else {
            return nil
        }
        return Action { [self] in replace(characters.indices, with: Array(suggestion.text.prefix(Self.maximumLength))) }
    }

    private var previousWordStart: Int {
        let beforeCursor = characters[..<cursor].reversed()
        return beforeCursor.drop(while: \.isWhitespace).drop { !$0.isWhitespace }.count
    }

    private var nextWordEnd: Int {
        characters[cursor...].drop(while: \.isWhitespace).drop { !$0.isWhitespace }.startIndex
    }

    private func replace(_ range: Range<Int>, with replacement: [Character] = []) {
        guard !range.isEmpty || !replacement.isEmpty else { return }
        // Going through a string joins a typed accent to the letter before it.
        let head = Array(String(characters[..<range.lowerBound] + replacement))
        characters = head + characters[range.upperBound...]
        cursor = head.count
        onEdit(text)
    }
}
