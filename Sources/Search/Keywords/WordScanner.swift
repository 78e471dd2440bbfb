/// Splits a headline into words, in lower case and with their accents.
///
/// `U.S.`, `14,000` and `7.2.1` are one word each, and `'s` is none. A script with no spaces gives overlapping pairs.
struct WordScanner {
    private enum Kind {
        case separator
        /// An accent that joins no letter, or a vowel point.
        case overlooked
        case letter
        case digit
        case katakana
        case unspaced
    }

    private static let hiragana: ClosedRange<UInt32> = 0x3040...0x309F
    private static let katakana: ClosedRange<UInt32> = 0x30A0...0x30FF
    /// Chinese particles, which stand between words much as hiragana does in Japanese.
    private static let particles: Set<Unicode.Scalar> = Set("的了是在与及被把也都而或".unicodeScalars)

    private var rest: ArraySlice<Unicode.Scalar>
    private var words: [String] = []

    static func words(in text: String) -> [String] {
        var scanner = WordScanner(rest: Array(text.normalized.lowercased().unicodeScalars)[...])
        while let next = scanner.rest.first {
            switch kind(of: next) {
            case .letter, .digit: scanner.scanWord()
            case .katakana: scanner.words.append(String(scanner.take(.katakana)))
            case .unspaced: scanner.scanPairs()
            case .separator, .overlooked: scanner.rest.removeFirst(scanner.isAtPossessive ? 2 : 1)
            }
        }
        return scanner.words
    }

    private static func kind(of scalar: Unicode.Scalar) -> Kind {
        switch scalar {
        case "a"..."z": return .letter
        case "0"..."9": return .digit
        case _ where scalar.isASCII: return .separator
        default: break
        }
        switch Folding.of(scalar).first {
        case nil: return .overlooked
        case .separator: return .separator
        case .letter, .mark: return .letter
        case .sign:
            let isGrammar = hiragana.contains(scalar.value) || particles.contains(scalar)
            if isGrammar || scalar.properties.isEmojiPresentation { return .separator }
            return katakana.contains(scalar.value) ? .katakana : .unspaced
        }
    }

    private mutating func scanWord() {
        var word = takeInitials()
        var isNumber = word.isEmpty
        while let next = rest.first {
            switch Self.kind(of: next) {
            case .letter where isNumber && word.contains("."): return words.append(String(word))
            case .letter: isNumber = false
            case .digit, .overlooked: break
            case _ where next == "." && isNumber && hasDigits(1): break
            case _ where next == "," && word.last.map(Self.kind) == .digit && hasDigits(3): break
            default: return words.append(String(word))
            }
            if next == "." || [.letter, .digit].contains(Self.kind(of: next)) { word.append(next) }
            rest.removeFirst()
        }
        words.append(String(word))
    }

    private mutating func scanPairs() {
        let signs = take(.unspaced)
        words += zip(signs, signs.dropFirst()).map { String(String.UnicodeScalarView([$0, $1])) }
    }

    private mutating func take(_ kind: Kind) -> String.UnicodeScalarView {
        let run = rest.prefix { Self.kind(of: $0) == kind }
        rest.removeFirst(run.count)
        return String.UnicodeScalarView(run)
    }

    /// Takes two or more letters that have a dot each, and drops the dots.
    private mutating func takeInitials() -> String.UnicodeScalarView {
        var (initials, after) = (String.UnicodeScalarView(), rest)
        while let letter = after.first, ("a"..."z").contains(letter), after.dropFirst().first == "." {
            initials.append(letter)
            after.removeFirst(2)
        }
        guard initials.count > 1 else { return String.UnicodeScalarView() }
        rest = after
        return initials
    }

    /// Whether so many digits follow the next scalar.
    private func hasDigits(_ count: Int) -> Bool {
        rest.dropFirst().prefix(count).count { Self.kind(of: $0) == .digit } == count
    }

    private var isAtPossessive: Bool {
        guard rest.first == "'" || rest.first == "’", rest.dropFirst().first == "s" else { return false }
        return ![.letter, .digit].contains(rest.dropFirst(2).first.map(Self.kind))
    }
}
