/// What a terminal draws in one step: a spacing character and the marks that combine with it.
struct Glyph: Equatable, BitwiseCopyable {
    static let space: Glyph = Glyph(" ")
    static let ellipsis: Glyph = Glyph("…")
    /// Wrapping breaks the line at this glyph, and anything else draws it as a space.
    static let newline: Glyph = Glyph("\n")
    /// This fills the second column of a wide glyph.
    static let continuation: Glyph = Glyph(" ", width: 0)

    private static let bitsPerMark: UInt64 = 21

    /// The marks are packed, because a frame is thousands of glyphs and is built afresh at every key.
    private var packedMarks: UInt64 = 0
    let base: Unicode.Scalar
    private let columnCount: UInt8

    init(_ base: Unicode.Scalar, width: Int = 1) {
        self.base = base
        columnCount = UInt8(clamping: width)
    }

    var width: Int { Int(columnCount) }

    /// The values of up to three marks, then zeros.
    var marks: SIMD3<UInt32> {
        let shifted = SIMD3(repeating: packedMarks) &>> (SIMD3(0, 1, 2) &* Self.bitsPerMark)
        return SIMD3(truncatingIfNeeded: shifted & ((1 << Self.bitsPerMark) - 1))
    }

    /// Whether this is a vowel sign or the like: it has a column, but belongs to the letter before it.
    var isSpacingMark: Bool {
        !base.isASCII && base.properties.generalCategory == .spacingMark
    }

    /// Marks past the third are dropped: no script needs them, and a pile of them smears other rows.
    mutating func add(mark: Unicode.Scalar) {
        guard let free = marks.indices.first(where: { marks[$0] == 0 }) else { return }
        packedMarks |= UInt64(mark.value) << (UInt64(free) * Self.bitsPerMark)
    }

    func write(to bytes: inout [UInt8]) {
        guard width > 0 else { return }
        UTF8.encode(base) { bytes.append($0) }
        guard packedMarks != 0 else { return }
        for index in marks.indices where marks[index] != 0 {
            if let mark = Unicode.Scalar(marks[index]) { UTF8.encode(mark) { bytes.append($0) } }
        }
    }
}
