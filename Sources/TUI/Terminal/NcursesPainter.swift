import CNcurses

/// Hands a canvas's changed rows to ncurses, which works out the fewest bytes to send.
@MainActor
struct NcursesPainter {
    private static let attributes: [(Style.Attributes, attr_t)] = [
        (.bold, curses_bold), (.dim, curses_dim), (.italic, curses_italic),
        (.underline, curses_underline), (.reverse, curses_reverse),
    ]

    /// How many colours the terminal has, or zero when colour is switched off.
    let colorCount: Int32
    private let accent: UInt8
    private let charset: TerminalCharset
    private var shown: Canvas?

    /// ncurses must have been started.
    init(usesColor: Bool, accent: UInt8, charset: TerminalCharset) {
        let hasColor = usesColor && has_colors() && start_color() == OK && use_default_colors() == OK
        colorCount = hasColor ? curses_color_count() : 0
        self.accent = accent
        self.charset = charset
    }

    /// Forgets what is on the screen.
    mutating func invalidate() {
        shown = nil
    }

    /// Nothing is written in the areas of `pictures`, which must have been there in the last frame too.
    mutating func paint(_ canvas: Canvas, sparing pictures: [Rect]) {
        let window = curses_window()
        let previous = shown?.size == canvas.size ? shown : nil
        if previous == nil {
            wclear(window)
        }
        for y in 0..<canvas.size.height {
            for stretch in canvas.changes(inRow: y, since: previous, cutAt: pictures) {
                let text = characters(for: stretch)
                let x = stretch.startIndex - y * canvas.size.width
                mvwadd_wchnstr(window, Int32(clamping: y), Int32(clamping: x), text, Int32(clamping: text.count))
                // Given several changes at once, ncurses may scroll rows that have moved, or rewrite what lies between
                // two changes in a row. Either would wipe a picture, and neither can be switched off.
                if !pictures.isEmpty { wrefresh(window) }
            }
        }
        shown = canvas

        // The cursor is hidden before the update and shown after it, so it is never seen out of place.
        let cursor = canvas.cursor.flatMap { canvas.bounds.contains($0) ? $0 : nil }
        leaveok(window, cursor == nil)
        if let cursor {
            wmove(window, Int32(clamping: cursor.y), Int32(clamping: cursor.x))
        } else {
            curs_set(0)
        }
        wrefresh(window)
        if cursor != nil { curs_set(1) }
    }

    private func characters(for cells: ArraySlice<Cell>) -> [cchar_t] {
        var row: [cchar_t] = []
        row.reserveCapacity(cells.count)
        var style = Style.plain
        var attributes: attr_t = 0
        var pair: Int32 = 0
        for cell in cells {
            if cell.style != style {
                style = cell.style
                let drawn = withGreyForDim(style)
                attributes = Self.attributes.reduce(0) { drawn.attributes.contains($1.0) ? $0 | $1.1 : $0 }
                pair = colorPair(for: drawn)
            }
            if cell.use == .picture {
                // ncurses erases plain blanks whenever that is quicker, but not blanks with this attribute.
                row.append(curses_cell(cell.glyph.base.value, 0, 0, 0, curses_invisible, 0))
            } else if charset == .ascii {
                row.append(
                    curses_cell(TerminalCharset.lookalike(for: cell.glyph.base).value, 0, 0, 0, attributes, pair))
            } else if !cell.isContinuation {
                let marks = cell.glyph.marks
                row.append(curses_cell(cell.glyph.base.value, marks.x, marks.y, marks.z, attributes, pair))
            }
        }
        return row
    }

    /// Some terminals darken dim text, which on a light background changes nothing. Mid-grey recedes on any.
    private func withGreyForDim(_ style: Style) -> Style {
        guard colorCount >= 256, style.attributes.contains(.dim) else { return style }
        return Style(
            foreground: .indexed(244), background: style.background,
            attributes: style.attributes.subtracting([.dim, .bold]))
    }

    private func colorPair(for style: Style) -> Int32 {
        let foreground = number(of: style.foreground)
        let background = number(of: style.background)
        return foreground < 0 && background < 0 ? 0 : max(0, alloc_pair(foreground, background))
    }

    /// -1 is the terminal's default, which also stands in for a colour that it lacks.
    private func number(of color: Color) -> Int32 {
        guard case .indexed(let index) = color == .accent ? .indexed(accent) : color else { return -1 }
        if colorCount == 8, (8..<16).contains(index) { return Int32(index - 8) }
        return Int32(index) < colorCount ? Int32(index) : -1
    }
}
