extension Frame {
    /// Turns a row that has been drawn into the selection bar. It is quieter in a pane that does not have the keys.
    ///
    /// The first column is for the mark, which shows the selection where there is no colour or reverse video.
    mutating func drawSelection(in area: Rect, isFocused: Bool = true) {
        var rest = area
        canvas.fill(rest.removeLeft(1), with: isFocused ? "▌" : "▏")
        canvas.restyle(area) { style in
            style.background = isFocused ? .selection : .inactiveSelection
            style.attributes.remove(.dim)
        }
    }
}

extension Rect {
    /// The bar for these rows of a column of prose, which reaches into the margins so that its mark covers no text.
    var withSelectionMargins: Rect { Rect(x: x - 2, y: y, width: width + 3, height: height) }
}
