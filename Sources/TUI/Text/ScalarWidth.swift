import CNcurses

/// The C library's table of widths, which ncurses uses too, read in a UTF-8 locale whatever the user's is.
enum ScalarWidth {
    static let localeName: String = "C.UTF-8"

    // A locale object is never changed once made, so any thread may read it.
    nonisolated(unsafe) private static let locale: locale_t? = curses_character_locale(localeName)

    /// 0, 1 or 2 columns; nil for a scalar that the table does not know.
    static func columns(of scalar: Unicode.Scalar) -> Int? {
        let width = curses_scalar_width(scalar.value, locale)
        return width < 0 ? nil : Int(width)
    }
}
