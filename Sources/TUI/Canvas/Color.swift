/// A colour from the terminal's own palette, so that the user's theme decides how it looks.
enum Color: Hashable {
    /// The terminal's default foreground or background.
    case standard
    /// The colour that the settings choose.
    case accent
    case indexed(UInt8)

    static let red: Color = .indexed(1)
    static let green: Color = .indexed(2)
    static let yellow: Color = .indexed(3)
    static let blue: Color = .indexed(4)
    static let magenta: Color = .indexed(5)
    static let cyan: Color = .indexed(6)
}
