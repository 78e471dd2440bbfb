import CNcurses

/// Hands a canvas's changed rows to ncurses, which works out the fewest bytes to send.
@MainActor
struct NcursesPainter {
    private static let attributes: [(Style.Attributes, attr_t)] = [
        (.bold, curses_bold), (.dim, curses_dim), (.italic, curses_italic),
        (.underline, curses_underline), (.reverse, curses_reverse),
    ]

    private let theme: Theme
    private let depth: ColorDepth
    private let charset: TerminalCharset
    private var palette: Palette
    private var shown: Canvas?
    /// Whether the palette has changed since `shown` was painted.
    private var isRecolored: Bool = false

    /// ncurses must have been started. `ground` is the terminal's background, if that is known.
    init(theme: Theme, depth: ColorDepth, ground: RGB?, charset: TerminalCharset) {
        self.theme = theme
        self.depth = depth
        self.charset = charset
        palette = Palette(theme: theme, depth: depth, ground: ground)
    }

    mutating func fit(toGround ground: RGB?) {
        palette = Palette(theme: theme, depth: depth, ground: ground)
        isRecolored = true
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
            for stretch in canvas.changes(inRow: y, since: isRecolored ? nil : previous, cutAt: pictures) {
                let text = characters(for: stretch)
                let x = stretch.startIndex - y * canvas.size.width
                mvwadd_wchnstr(window, Int32(clamping: y), Int32(clamping: x), text, Int32(clamping: text.count))
                // Given several changes at once, ncurses may scroll rows that have moved, or rewrite what lies between
                // two changes in a row. Either would wipe a picture, and neither can be switched off.
                if !pictures.isEmpty { wrefresh(window) }
            }
        }
        (shown, isRecolored) = (canvas, false)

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
        var style: Style?
        var attributes: attr_t = 0
        var pair: Int32 = 0
        for cell in cells {
            if cell.style != style {
                style = cell.style
                let pen = palette.pen(for: cell.style)
                attributes = 0
                for (attribute, flag) in Self.attributes where pen.attributes.contains(attribute) { attributes |= flag }
                pair = colorPair(for: pen)
            }
            if cell.use == .picture {
                // ncurses erases plain blanks whenever that is quicker, but not blanks with this attribute.
                row.append(curses_cell(cell.glyph.base.value, 0, 0, 0, curses_invisible, pair))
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

    private func colorPair(for pen: Palette.Pen) -> Int32 {
        let foreground = number(of: pen.foreground)
        let background = number(of: pen.background)
        return foreground < 0 && background < 0 ? 0 : max(0, alloc_pair(foreground, background))
    }

    /// -1 is the terminal's default.
    private func number(of ink: Ink?) -> Int32 {
        guard let ink else { return -1 }
        if case .indexed(let index) = ink, depth < .trueColor || index < 8 { return Int32(index) }
        // A description with true colour takes 0xRRGGBB, but may keep the first 256 numbers for the palette.
        let value = ink.rgb.value
        return value < 0x100 ? value + 0x100 : value
    }
}
