import Feeds

/// Text as a search sees it: words without case or accents, each with one space on either side.
package struct FoldedText: Sendable {
    private static let space: UInt8 = UInt8(ascii: " ")
    private static let asciiFoldings: [UInt8] = (UInt8(0)..<0x80).map { $0.isAlphanumeric ? $0.lowercased : space }

    private(set) var bytes: [UInt8] = [Self.space]
    /// For each byte, the UTF-8 offsets in the original that it came from. It is empty unless `isTracing` is set.
    private(set) var origins: [Range<Int>] = []
    private let isTracing: Bool
    private var isInWord: Bool = false
    private var isAfterSign: Bool = false
    private var spacedWordCount: Int = 0
    private var signCount: Int = 0

    package var text: String {
        String(decoding: bytes, as: UTF8.self)
    }

    /// The number of words. Where a script has no spaces, two signs count as a word.
    package var wordCount: Int {
        spacedWordCount + (signCount + 1) / 2
    }

    package var words: [String] {
        bytes.split(separator: Self.space).map { String(decoding: $0, as: UTF8.self) }
    }

    package init(_ text: String) {
        self.init(text, isTracing: false)
    }

    /// Folds the visible text of a stored body.
    package init(html: String) {
        self.init(html.droppingTags.decodingEntities)
    }

    init(_ text: String, isTracing: Bool) {
        self.isTracing = isTracing
        origins = isTracing ? [0..<0] : []
        bytes.reserveCapacity(text.utf8.count + 2)

        let source = text.utf8.span
        var offset = 0
        while offset < source.count {
            let rest = source.extracting(droppingFirst: offset)
            offset += rest[0] < 0x80 && !isTracing ? addASCII(from: rest) : addScalar(from: rest, at: offset)
        }
        endWord()
    }

    /// Whether this text begins with all the words of the other.
    package func starts(with other: FoldedText) -> Bool {
        bytes.starts(with: other.bytes)
    }

    /// Adds the ASCII that `source` begins with, and returns its length. Nearly all text comes this way, so the loop
    /// does not branch on where words end: it always writes a byte, and moves on unless that was a second space.
    private mutating func addASCII(from source: Span<UInt8>) -> Int {
        if isAfterSign { endWord() }
        var length = 0
        while length < source.count, source[length] < 0x80 {
            length += 1
        }
        var (end, previous, wordCount) = (bytes.count, isInWord ? 1 : 0, 0)
        bytes += repeatElement(Self.space, count: length)

        let foldings = Self.asciiFoldings
        var output = bytes.mutableSpan
        for index in 0..<length {
            let byte = foldings[Int(source[index])]
            let current = byte == Self.space ? 0 : 1
            output[end] = byte
            end += current | previous
            wordCount += current & ~previous
            previous = current
        }
        bytes.removeLast(bytes.count - end)
        spacedWordCount += wordCount
        isInWord = previous == 1
        return length
    }

    /// Adds the scalar that `source` begins with, and returns its length.
    private mutating func addScalar(from source: Span<UInt8>, at offset: Int) -> Int {
        let length = max(1, (~source[0]).leadingZeroBitCount)
        var value = UInt32(source[0] & (0x7F >> length))
        for index in 1..<length {
            value = value << 6 | UInt32(source[index] & 0x3F)
        }
        let origin = offset..<offset + length
        if length > 1 {
            add(Unicode.Scalar(value) ?? " ", from: origin)
        } else if source[0].isAlphanumeric {
            beginLetter()
            write(source[0].lowercased, from: origin)
        } else {
            endWord()
        }
        return length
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
