import ViewModels

/// Four pictures in a square, with a border round those that are pointed at.
@MainActor
struct GameBoard {
    struct Mark {
        var label: String
        var style: Style
    }

    /// The round to show, or nil while its pictures are on their way.
    let round: Round?
    let marks: [Int: Mark]
    let click: @MainActor (_ slot: Int) -> Void

    /// The largest that each picture can be on a board within `room`.
    static func pictureSize(within room: Size, on frame: Frame) -> Size {
        let widest = room.width / 2 - 2
        let rows = min(room.height / 2 - 2, frame.rows(forColumns: widest, aspect: GameDisplay.aspect))
        return Size(width: min(widest, frame.columns(forRows: rows, aspect: GameDisplay.aspect)), height: rows)
    }

    static func size(around picture: Size) -> Size {
        Size(width: 2 * (picture.width + 2), height: 2 * (picture.height + 2))
    }

    func draw(in area: Rect, on frame: inout Frame) {
        let (width, height) = (area.width / 2, area.height / 2)
        for slot in Round.slots {
            let outer = Rect(
                x: area.x + slot % 2 * width, y: area.y + slot / 2 * height, width: width, height: height)
            let inner = outer.insetBy(dx: 1, dy: 1)
            if let mark = marks[slot] { drawBorder(mark, around: outer, on: &frame) }
            if let card = round?[slot] {
                frame.draw(.bitmap(card.bitmap, id: card.id), in: inner, fit: .fill)
            } else {
                frame.canvas.fill(inner, with: "░", style: .dim)
            }
            frame.onClick(in: outer) { click(slot) }
        }
    }

    private func drawBorder(_ mark: Mark, around area: Rect, on frame: inout Frame) {
        var sides = area
        let edge = String(repeating: "━", count: max(0, area.width - 2))
        let top = sides.removeTop(1)
        frame.draw(Line("┏\(edge)┓", style: mark.style), in: top)
        frame.draw(Line("┗\(edge)┛", style: mark.style), in: sides.removeBottom(1))
        frame.canvas.fill(sides.removeLeft(1), with: "┃", style: mark.style)
        frame.canvas.fill(sides.removeRight(1), with: "┃", style: mark.style)
        guard !mark.label.isEmpty else { return }
        frame.draw(Line(" \(mark.label) ", style: mark.style), in: top.insetBy(dx: 1, dy: 0), alignment: .center)
    }
}
