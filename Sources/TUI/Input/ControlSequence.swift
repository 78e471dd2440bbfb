/// A whole `Esc [ … final` sequence from the terminal.
struct ControlSequence {
    let parameters: [UInt8]
    let final: UInt8

    var startsPaste: Bool { final == UInt8(ascii: "~") && parameters.elementsEqual("200".utf8) }

    /// The event that the sequence stands for, or nil for the replies, keys and buttons that have no use here.
    var event: InputEvent? {
        if parameters.first == UInt8(ascii: "<") { return mouseEvent }
        return reply.map(InputEvent.reply) ?? Self.numbers(in: parameters[...]).flatMap(key).map(InputEvent.key)
    }

    /// The key with Alt, if the sequence says that Alt was held.
    var altKey: Key? {
        // Modifiers count from 1, and are then a bit each for Shift, Alt and Ctrl.
        let altBit = 0b10
        guard let numbers = Self.numbers(in: parameters[...]), numbers.count == 2, (1...8).contains(numbers[1]),
            (numbers[1] - 1) & altBit != 0
        else { return nil }
        return key(numbers: [numbers[0], numbers[1] - altBit]).map(Key.alt)
    }

    private var reply: TerminalReply? {
        if final == UInt8(ascii: "c"), parameters.first == UInt8(ascii: "?") {
            // The first number is the terminal's model.
            return Self.numbers(in: parameters.dropFirst()).map { .attributes(Array($0.dropFirst())) }
        }
        guard final == UInt8(ascii: "t"), let numbers = Self.numbers(in: parameters[...]) else { return nil }
        return numbers.count == 3 && numbers[0] == 6 ? .cellSize(width: numbers[2], height: numbers[1]) : nil
    }

    private func key(numbers: [Int]) -> Key? {
        switch Unicode.Scalar(final) {
        case "~", "^", "$", "@":
            return numbers.first.flatMap(Key.init(editingNumber:))
        case "Z":
            return .backTab
        case "R" where (numbers.first ?? 1) != 1:
            // This is the terminal telling where its cursor is, and not F3.
            return nil
        case "a"..."d":
            // These are rxvt's shifted arrows. With numbers, "c" is the terminal describing itself.
            return numbers.isEmpty ? Key(cursorLetter: final - 0x20) : nil
        default:
            // Modifiers count from 1, and 2 is Shift alone.
            let movesByWord = (numbers.last ?? 1) > 2
            switch Key(cursorLetter: final) {
            case .left where movesByWord: return .wordLeft
            case .right where movesByWord: return .wordRight
            case let key: return key
            }
        }
    }

    private var mouseEvent: InputEvent? {
        guard final == UInt8(ascii: "M"), let numbers = Self.numbers(in: parameters.dropFirst()), numbers.count == 3
        else { return nil }
        return InputEvent(mouseButton: numbers[0], column: numbers[1], row: numbers[2])
    }

    private static func numbers(in bytes: ArraySlice<UInt8>) -> [Int]? {
        let fields = bytes.split(separator: UInt8(ascii: ";"))
        let numbers = fields.compactMap { Int(String(decoding: $0, as: UTF8.self)) }
        return numbers.count == fields.count ? numbers : nil
    }
}

extension InputEvent {
    /// A mouse report as xterm numbers it, with columns and rows counted from 1.
    init?(mouseButton button: Int, column: Int, row: Int) {
        guard column > 0, row > 0 else { return nil }
        let point = Point(x: column - 1, y: row - 1)
        let modifierBits = 0b11100
        switch button & ~modifierBits {
        case 0: self = .click(point)
        case 64: self = .scroll(-1, at: point)
        case 65: self = .scroll(1, at: point)
        default: return nil
        }
    }
}
