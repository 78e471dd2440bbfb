/// A key press, however the terminal spelt it.
enum Key: Hashable, Sendable {
    case character(Character)
    /// Control with a letter, given in lower case.
    case control(Character)
    indirect case alt(Key)
    /// F1 to F12.
    case function(Int)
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

    /// The few keys that are always sent as Esc and another key.
    init?(afterEscape key: Key) {
        switch key {
        case "b": self = .wordLeft
        case "f": self = .wordRight
        case "d": self = .alt("d")
        case .backspace: self = .control("w")
        case .tab: self = .backTab  // The Linux console.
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
        case "P"..."S": self = .function(Int(byte - UInt8(ascii: "P")) + 1)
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
        case 11...15: self = .function(number - 10)
        case 17...21: self = .function(number - 11)
        case 23, 24: self = .function(number - 12)
        default: return nil
        }
    }

    // MARK: Labels on the screen

    var label: String {
        switch self {
        case .character(" "): "Space"
        case .character(let character): String(character)
        case .control(let letter): "^\(letter.uppercased())"
        case .alt(let key): key.altPrefix + key.label
        case .function(let number): "F\(number)"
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

    /// What comes before this key's label or name when Alt is held. A capital alone would be read as a small letter.
    var altPrefix: String {
        if case .character(let character) = self, character.isUppercase { "Alt-Shift-" } else { "Alt-" }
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
