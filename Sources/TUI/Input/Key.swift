/// A key press, however the terminal spelt it.
enum Key: Hashable {
    case character(Character)
    /// Control with a letter, given in lower case.
    case control(Character)
    case alt(Character)
    case enter, escape, tab, backTab, backspace, delete
    case up, down, left, right, wordLeft, wordRight
    case home, end, pageUp, pageDown

    // MARK: Reading a terminal's bytes

    /// The key that sends this one ASCII byte.
    init?(ascii byte: UInt8) {
        switch byte {
        case 0x09: self = .tab
        case 0x0A, 0x0D: self = .enter
        case 0x08, 0x7F: self = .backspace
        case 0x01...0x1A: self = .control(Character(Unicode.Scalar(byte + 0x60)))
        case 0x20...0x7E: self = .character(Character(Unicode.Scalar(byte)))
        default: return nil
        }
    }

    /// The few keys that are sent as Esc and one byte. Any other such pair is two quick key presses.
    init?(afterEscape byte: UInt8) {
        switch Unicode.Scalar(byte) {
        case "b": self = .wordLeft
        case "f": self = .wordRight
        case "d": self = .alt("d")
        case "\u{08}", "\u{7F}": self = .control("w")
        case "\t": self = .backTab  // The Linux console.
        default: return nil
        }
    }

    /// The key that sends `Esc O` and this byte.
    init?(singleShift byte: UInt8) {
        switch Unicode.Scalar(byte) {
        case "a": self = .up
        case "b": self = .down
        case "c": self = .wordRight
        case "d": self = .wordLeft
        case "M": self = .enter
        default: self.init(cursorLetter: byte)
        }
    }

    /// The key that both `Esc [` and `Esc O` name by this byte.
    init?(cursorLetter byte: UInt8) {
        switch Unicode.Scalar(byte) {
        case "A": self = .up
        case "B": self = .down
        case "C": self = .right
        case "D": self = .left
        case "F": self = .end
        case "H": self = .home
        default: return nil
        }
    }

    /// The key that sends `Esc [`, this number and `~`.
    init?(editingNumber number: Int) {
        switch number {
        case 1, 7: self = .home
        case 3: self = .delete
        case 4, 8: self = .end
        case 5: self = .pageUp
        case 6: self = .pageDown
        default: return nil
        }
    }

    // MARK: Labels on the screen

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

    // MARK: Names in the settings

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

extension Key: ExpressibleByExtendedGraphemeClusterLiteral {
    init(extendedGraphemeClusterLiteral character: Character) {
        self = .character(character)
    }
}
