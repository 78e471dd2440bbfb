import CNcurses

/// The C library's table of widths, which ncurses uses too, read in a UTF-8 locale whatever the user's is.
enum ScalarWidth {
    static let localeName: String = "C.UTF-8"

    // A locale object is never changed once made, so any thread may read it.
    nonisolated(unsafe) private static let locale: locale_t? = curses_character_locale(localeName)

    /// A scalar's width of 0, 1 or 2 columns, or nil if the table does not know it.
    static func columns(of scalar: Unicode.Scalar) -> Int? {
        let width = curses_scalar_width(scalar.value, locale)
        return width < 0 ? nil : Int(width)
    }
}
