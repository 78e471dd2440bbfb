extension Key {
    var label: String {
        switch self {
        case .character(" "): "Space"
        case .character(let character): String(character)
        case .control(let letter): "^\(letter.uppercased())"
        case .alt(let letter): "Alt-\(letter)"
        case .enter: "Enter"
        case .escape: "Esc"
        case .tab: "Tab"
        case .backTab: "Shift-Tab"
        case .backspace: "Backspace"
        case .delete: "Delete"
        case .up: "↑"
        case .down: "↓"
        case .left: "←"
        case .right: "→"
        case .wordLeft: "Ctrl-←"
        case .wordRight: "Ctrl-→"
        case .home: "Home"
        case .end: "End"
        case .pageUp: "PgUp"
        case .pageDown: "PgDn"
        }
    }
}

extension [Key] {
    /// One label for keys that go together: `←→`, `J K` or `1–7`.
    var label: String {
        if count > 2, isRun, let first, let last { return "\(first.label)–\(last.label)" }
        let arrows: Set<Key> = [.up, .down, .left, .right]
        return map(\.label).joined(separator: arrows.isSuperset(of: self) ? "" : " ")
    }

    private var isRun: Bool {
        let digits = compactMap { Int($0.label) }
        return digits.count == count && zip(digits, digits.dropFirst()).allSatisfy { $0 + 1 == $1 }
    }
}
