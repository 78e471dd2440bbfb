import Synchronization

/// What one scalar beyond ASCII becomes in searchable text.
enum Folding: Sendable {
    case separator
    /// Part of a word in a script that puts spaces between words.
    case letter(Unicode.Scalar)
    /// A word by itself, so that a search can begin anywhere in a script that has no spaces.
    case sign(Unicode.Scalar)
    /// A mark that belongs to whatever came before it.
    case mark(Unicode.Scalar)

    /// The letters that Unicode does not decompose, as people type them on a keyboard that lacks them.
    private static let respellings: [Unicode.Scalar: String] = [
        "ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ħ": "h", "ı": "i",
        "ŧ": "t", "ŋ": "n", "ς": "σ",
    ]
    /// Accents, Hebrew and Arabic vowel points, and variation selectors. Other scripts' marks are spelling.
    private static let accents: [ClosedRange<UInt32>] = [
        0x0300...0x036F, 0x0591...0x05C7, 0x064B...0x0670, 0x1AB0...0x1AFF, 0x1DC0...0x1DFF, 0x20D0...0x20FF,
        0xFE00...0xFE2F, 0xE0100...0xE01EF,
    ]
    /// Thai and Lao, Myanmar, the consonants that begin a Hangul syllable, Khmer, and kana.
    private static let unspacedScripts: [ClosedRange<UInt32>] = [
        0x0E00...0x0EFF, 0x1000...0x109F, 0x1100...0x115F, 0x1780...0x17FF, 0x3005...0x31FF,
    ]
    private static let hangulEndings: ClosedRange<UInt32> = 0x1160...0x11FF
    private static let commonIdeographs: ClosedRange<UInt32> = 0x4E00...0x9FFF
    private static let zeroWidthSpace: Unicode.Scalar = "\u{200B}"

    /// The foldings worked out so far, which are kept because decomposing is slow and a language has few letters.
    private static let known: Mutex<[Unicode.Scalar: [Folding]]> = Mutex([:])
    private static let knownLimit: Int = 8_192

    static func of(_ scalar: Unicode.Scalar) -> [Folding] {
        if commonIdeographs.contains(scalar.value) { return [.sign(scalar)] }
        return known.withLock { known in
            if let foldings = known[scalar] { return foldings }
            let foldings = decomposing(scalar)
            if known.count < knownLimit { known[scalar] = foldings }
            return foldings
        }
    }

    private static func decomposing(_ scalar: Unicode.Scalar) -> [Folding] {
        // A symbol stays out of words even if it decomposes into letters, as ™ does.
        if let folding = Folding(scalar), case .separator = folding { return [folding] }
        return Decomposition.compatibility.apply(to: scalar).lowercased().unicodeScalars
            .flatMap { (respellings[$0] ?? String($0)).unicodeScalars }
            .compactMap(Folding.init)
    }

    /// Fails for a scalar that a search overlooks.
    private init?(_ scalar: Unicode.Scalar) {
        let properties = scalar.properties
        switch properties.generalCategory {
        case .format where scalar != Self.zeroWidthSpace:
            return nil
        case .nonspacingMark, .spacingMark, .enclosingMark:
            if Self.accents.contains(where: { $0.contains(scalar.value) }) { return nil }
            self = .mark(scalar)
        case _ where Self.hangulEndings.contains(scalar.value):
            self = .mark(scalar)
        case _ where properties.isAlphabetic || properties.numericType != nil:
            let isUnspaced = properties.isIdeographic || Self.unspacedScripts.contains { $0.contains(scalar.value) }
            self = isUnspaced ? .sign(scalar) : .letter(scalar)
        default:
            self = properties.isEmojiPresentation ? .sign(scalar) : .separator
        }
    }
}
