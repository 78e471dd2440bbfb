/// A text's scalars without its control characters and escape sequences. A tab becomes a space,
/// and "\n" is the one control that stays.
struct PlainScalars: Sequence, IteratorProtocol {
    private var rest: String.UnicodeScalarView.Iterator

    init(_ text: String) {
        rest = text.unicodeScalars.makeIterator()
    }

    mutating func next() -> Unicode.Scalar? {
        while let scalar = rest.next() {
            switch scalar.value {
            case 0x20..<0x7F: return scalar
            case 0x0A, 0x2028, 0x2029: return "\n"
            case 0x09: return " "
            case 0x1B: skipEscapeSequence()
            case 0x9B: skip(while: 0x20...0x3F, endingIn: 0x40...0x7E)
            case 0x90, 0x98, 0x9D...0x9F: skipControlString()
            case ...0x9F: continue
            case 0x061C, 0x200E, 0x200F, 0x202A...0x202E, 0x2066...0x2069: continue  // Direction controls.
            default: return scalar
            }
        }
        return nil
    }

    private mutating func skipEscapeSequence() {
        var ahead = rest
        switch ahead.next() {
        case "[":
            rest = ahead
            skip(while: 0x20...0x3F, endingIn: 0x40...0x7E)
        case "]", "P", "X", "^", "_":
            rest = ahead
            skipControlString()
        default:
            skip(while: 0x20...0x2F, endingIn: 0x30...0x7E)
        }
    }

    /// Skips nothing unless the sequence is whole, so a stray introducer costs no text.
    private mutating func skip(while body: ClosedRange<UInt32>, endingIn final: ClosedRange<UInt32>) {
        var ahead = rest
        while let value = ahead.next()?.value {
            if final.contains(value) { rest = ahead }
            guard body.contains(value) else { return }
        }
    }

    /// This too skips nothing without a terminator: badly decoded quotation marks look like introducers.
    private mutating func skipControlString() {
        var ahead = rest
        while let value = ahead.next()?.value {
            guard value < 0x20 || (0x7F...0x9F).contains(value) else { continue }
            if value == 0x07 || (value == 0x1B && ahead.next() == "\\") { rest = ahead }
            return
        }
    }
}
