extension Key {
    /// Each key's name in the settings, and then the other names that people give it.
    static let names: [(key: Key, names: [String])] = [
        (.enter, ["Enter", "Return", "CR"]), (.escape, ["Esc", "Escape"]), (.tab, ["Tab"]),
        (.backTab, ["Shift-Tab", "S-Tab", "BackTab"]), (" ", ["Space", "Spacebar"]), (.backspace, ["Backspace", "BS"]),
        (.delete, ["Delete", "Del"]), (.up, ["Up"]), (.down, ["Down"]), (.left, ["Left"]), (.right, ["Right"]),
        (.wordLeft, ["Ctrl-Left"]), (.wordRight, ["Ctrl-Right"]), (.home, ["Home"]), (.end, ["End"]),
        (.pageUp, ["PgUp", "PageUp", "Page-Up"]), (.pageDown, ["PgDn", "PageDown", "Page-Down", "PgDown"]),
        (",", ["Comma"]), ("#", ["Hash"]), (";", ["Semicolon"]),
    ]

    private static let controlPrefixes: [String] = ["^", "c-", "ctrl-", "control-"]

    /// The key as the settings spell it, in ASCII where it has a name.
    var name: String {
        if case .control(let letter) = self { return "Ctrl-\(letter.uppercased())" }
        return Self.names.first { $0.key == self }?.names.first ?? label
    }

    /// Reads `j`, `Down`, `↓`, `Ctrl-D`, `^D`, `<C-d>` and the like. Only a lone character's letter case matters.
    init?(name typed: String) {
        let isEnclosed = typed.count > 2 && ["<>", "\"\"", "''"].contains("\(typed.prefix(1))\(typed.suffix(1))")
        let name = isEnclosed ? String(typed.dropFirst().dropLast()) : typed
        let word = String(name.lowercased().map { $0 == "+" || $0 == "_" ? "-" : $0 })
        let named = Self.names.first { $0.key.label == name || $0.names.contains { $0.lowercased() == word } }

        if let named {
            self = named.key
        } else if let character = name.first, name.count == 1 {
            self = .character(character)
        } else if let letter = word.last?.asciiValue, Character(Unicode.Scalar(letter)).isLetter {
            let prefix = String(word.dropLast())
            guard prefix == "shift-" || Self.controlPrefixes.contains(prefix) else { return nil }
            // This goes by the byte that is sent, so Ctrl-I is Tab.
            self.init(ascii: letter & (prefix == "shift-" ? 0x5F : 0x1F))
        } else {
            return nil
        }
    }
}
