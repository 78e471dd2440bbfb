/// A titled border, for alerts and overlays.
@MainActor
struct Box {
    /// What the border and its padding take.
    static let margin: Size = Size(width: 6, height: 2)

    var title: Line
    var style: Style = .accent

    /// Draws in the middle of `area`, and returns the room for the content.
    func draw(around content: Size, in area: Rect, on frame: inout Frame) -> Rect {
        let size = Size(width: content.width + Self.margin.width, height: content.height + Self.margin.height)
        let outer = area.centered(size)
        frame.canvas.fill(outer)
        frame.onClick(in: outer) {}

        var sides = outer
        let top = sides.removeTop(1)
        drawEdge(in: top, from: "╭", to: "╮", on: &frame)
        drawEdge(in: sides.removeBottom(1), from: "╰", to: "╯", on: &frame)
        frame.canvas.fill(sides.removeLeft(1), with: "│", style: style)
        frame.canvas.fill(sides.removeRight(1), with: "│", style: style)
        frame.draw(Line(" ") + title + Line(" "), in: top.insetBy(dx: 2, dy: 0))
        return sides.insetBy(dx: 2, dy: 0)
    }

    private func drawEdge(in row: Rect, from left: Character, to right: Character, on frame: inout Frame) {
        var row = row
        frame.canvas.fill(row.removeLeft(1), with: left, style: style)
        frame.canvas.fill(row.removeRight(1), with: right, style: style)
        frame.canvas.fill(row, with: "─", style: style)
    }
}
