extension Frame {
    /// Turns a row that has been drawn into the selection bar. It is quieter in a pane that does not have the keys.
    mutating func drawSelection(in area: Rect, isFocused: Bool = true) {
        var area = area
        let margin = area.removeLeft(1)
        canvas.fill(margin, with: isFocused ? "▌" : "▏", style: .accent)
        canvas.restyle(area, adding: isFocused ? .reversed : .bold)
    }
}
