/// A glyph and its style. It holds no references, so a frame is built and compared without allocating.
struct Cell: Equatable, BitwiseCopyable {
    enum Use: Equatable {
        case text
        /// The frame's picture with this index has claimed the cell, and nothing has been drawn over it since.
        case claim(UInt16)
        /// A picture is painted here after the text, which must leave the cell alone.
        case picture
    }

    static let blank: Cell = Cell(glyph: .space, style: .plain)

    var glyph: Glyph
    var style: Style
    var use: Use = .text

    /// Whether this is the right half of the wide glyph before it.
    var isContinuation: Bool { glyph.width == 0 }

    /// What the cell shows, which is empty for a continuation.
    var text: String {
        ArraySlice([self]).text
    }
}
