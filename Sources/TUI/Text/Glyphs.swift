/// A text as the glyphs that show it. This is the one width policy: measuring and drawing both read it.
///
/// Widths are `wcwidth`'s, as ncurses' are. Terminals disagree with it, and with each other, about emoji
/// sequences, so those are reduced to what all of them measure alike: a joined sequence shows its first
/// emoji, skin tones and variation selectors are dropped, and a flag shows its two letters.
struct Glyphs: Sequence, IteratorProtocol {
    private static let flagLetters: ClosedRange<UInt32> = 0x1F1E6...0x1F1FF

    private var scalars: PlainScalars
    private var upcoming: Unicode.Scalar?

    init(_ text: String) {
        scalars = PlainScalars(text)
        upcoming = scalars.next()
    }

    mutating func next() -> Glyph? {
        while let scalar = upcoming {
            upcoming = scalars.next()
            guard var glyph = Self.glyph(startingWith: scalar) else { continue }
            if glyph.base != "\n" { extend(&glyph) }
            return glyph
        }
        return nil
    }

    /// The glyph that a scalar starts, or nil for a scalar that takes no room of its own.
    private static func glyph(startingWith scalar: Unicode.Scalar) -> Glyph? {
        if scalar.isASCII { return Glyph(scalar) }
        if scalar == "\u{AD}" { return nil }  // A soft hyphen has a column on some terminals only.
        if flagLetters.contains(scalar.value) {
            return Glyph(Unicode.Scalar(UInt8(ascii: "A") + UInt8(scalar.value - flagLetters.lowerBound)))
        }
        guard let width = ScalarWidth.columns(of: scalar) else { return Glyph("\u{FFFD}") }
        return width == 0 ? nil : Glyph(scalar, width: width)
    }

    /// Consumes the scalars that belong to the glyph.
    private mutating func extend(_ glyph: inout Glyph) {
        var isJoining = false
        while let scalar = upcoming, !scalar.isASCII {
            let isSkinTone = (0x1F3FB...0x1F3FF).contains(scalar.value)
            let isJoinedEmoji = isJoining && scalar.properties.isEmoji
            if !isSkinTone, !isJoinedEmoji {
                guard ScalarWidth.columns(of: scalar) == 0 else { return }
                if Self.isShownMark(scalar) { glyph.add(mark: scalar) }
            }
            isJoining = scalar == "\u{200D}" && !glyph.base.isASCII && glyph.base.properties.isEmoji
            upcoming = scalars.next()
        }
    }

    private static func isShownMark(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar {
        case "\u{200C}": true  // The non-joiner is part of Persian spelling.
        case "\u{20E3}": false  // A keycap widens its digit on some terminals.
        default: scalar.properties.generalCategory != .format && !scalar.properties.isVariationSelector
        }
    }
}
