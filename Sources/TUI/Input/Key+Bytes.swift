extension Key {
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
}
