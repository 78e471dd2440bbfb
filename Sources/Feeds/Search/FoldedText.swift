/// Text as a search sees it: words without case or accents, each with one space on either side.
package struct FoldedText: Sendable {
    private static let space: UInt8 = UInt8(ascii: " ")

    private(set) var bytes: [UInt8] = [Self.space]
    /// For each byte, the UTF-8 offsets in the original that it came from. Empty unless tracing.
    private(set) var origins: [Range<Int>] = []
    private let isTracing: Bool
    private var isInWord: Bool = false
    private var isAfterSign: Bool = false
    private var spacedWordCount: Int = 0
    private var signCount: Int = 0

    package var text: String {
        String(decoding: bytes, as: UTF8.self)
    }

    /// Where a script has no spaces, two signs count as a word.
    package var wordCount: Int {
        spacedWordCount + (signCount + 1) / 2
    }

    var words: [String] {
        bytes.split(separator: Self.space).map { String(decoding: $0, as: UTF8.self) }
    }

    package init(_ text: String) {
        self.init(text, isTracing: false)
    }

    /// Folds the visible text alone.
    package init(html: String) {
        self.init(html.droppingTags.decodingEntities)
    }

    init(_ text: String, isTracing: Bool) {
        self.isTracing = isTracing
        origins = isTracing ? [0..<0] : []
        bytes.reserveCapacity(text.utf8.count + 2)

        var rest = text.utf8.makeIterator()
        var offset = 0
        while let byte = rest.next() {
            let length = max(1, (~byte).leadingZeroBitCount)
            let origin = offset..<offset + length
            offset += length
            if byte >= 0x80 {
                add(Self.scalar(beginningWith: byte, length: length, from: &rest), from: origin)
            } else if byte.isAlphanumeric {
                beginLetter()
                // Digits have the bit for lower case already.
                write(byte | 0x20, from: origin)
            } else {
                endWord()
            }
        }
        endWord()
    }

    private static func scalar(
        beginningWith lead: UInt8, length: Int, from rest: inout String.UTF8View.Iterator
    ) -> Unicode.Scalar {
        var value = UInt32(lead & (0x7F >> length))
        for _ in 1..<length {
            value = value << 6 | UInt32((rest.next() ?? 0) & 0x3F)
        }
        return Unicode.Scalar(value) ?? " "
    }

    private mutating func add(_ scalar: Unicode.Scalar, from origin: Range<Int>) {
        for folding in Folding.of(scalar) {
            switch folding {
            case .separator:
                endWord()
            case .letter(let letter):
                beginLetter()
                write(letter, from: origin)
            case .sign(let sign):
                endWord()
                (isInWord, isAfterSign) = (true, true)
                signCount += 1
                write(sign, from: origin)
            case .mark(let mark):
                if isInWord { write(mark, from: origin) }
            }
        }
    }

    private mutating func beginLetter() {
        if isAfterSign { endWord() }
        if !isInWord { spacedWordCount += 1 }
        isInWord = true
    }

    private mutating func endWord() {
        if isInWord { write(Self.space, from: 0..<0) }
        (isInWord, isAfterSign) = (false, false)
    }

    private mutating func write(_ scalar: Unicode.Scalar, from origin: Range<Int>) {
        for byte in scalar.utf8 {
            write(byte, from: origin)
        }
    }

    private mutating func write(_ byte: UInt8, from origin: Range<Int>) {
        bytes.append(byte)
        if isTracing { origins.append(origin) }
    }
}
