// These are the keys' names in the settings.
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
    private static let altPrefixes: [String] = ["alt-", "meta-", "option-", "a-", "m-"]

    /// The key as the settings spell it, in ASCII where it has a name.
    var name: String {
        switch self {
        case .control(let letter): "Ctrl-\(letter.uppercased())"
        case .alt(let key): key.altPrefix + key.name
        default: Self.names.first { $0.key == self }?.names.first ?? label
        }
    }

    /// Reads `j`, `Down`, `↓`, `F5`, `Ctrl-D`, `^D`, `<C-d>`, `Alt-j` and the like. Only a lone character's letter case
    /// matters.
    init?(name typed: String) {
        let isEnclosed = typed.count > 2 && ["<>", "\"\"", "''"].contains("\(typed.prefix(1))\(typed.suffix(1))")
        let name = isEnclosed ? String(typed.dropFirst().dropLast()) : typed
        if let rest = Self.removingAlt(from: name) {
            guard let key = Key(plainName: rest.count == 1 ? rest.lowercased() : rest) else { return nil }
            self = .alt(key)
        } else {
            self.init(plainName: name)
        }
    }

    /// Reads a name that has no Alt in it.
    private init?(plainName name: String) {
        let word = Self.normalized(name)
        let named = Self.names.first { $0.key.label == name || $0.names.contains { $0.lowercased() == word } }

        if let named {
            self = named.key
        } else if let character = name.first, name.count == 1 {
            self = .character(character)
        } else if let number = (1...12).first(where: { word == "f\($0)" }) {
            self = .function(number)
        } else if let letter = word.last?.asciiValue, Character(Unicode.Scalar(letter)).isLetter {
            let prefix = String(word.dropLast())
            guard prefix == "shift-" || Self.controlPrefixes.contains(prefix) else { return nil }
            // This goes by the byte that is sent, so Ctrl-I is Tab.
            self.init(ascii: letter & (prefix == "shift-" ? 0x5F : 0x1F))
        } else {
            return nil
        }
    }

    /// The rest of a name that has Alt at its start, or just after Ctrl or Shift.
    private static func removingAlt(from name: String) -> String? {
        let word = normalized(name)
        for other in ["", "shift-"] + controlPrefixes {
            guard let alt = altPrefixes.first(where: { word.hasPrefix(other + $0) }) else { continue }
            return other + name.dropFirst(other.count + alt.count)
        }
        return nil
    }

    private static func normalized(_ name: String) -> String {
        String(name.lowercased().map { $0 == "+" || $0 == "_" ? "-" : $0 })
    }
}
