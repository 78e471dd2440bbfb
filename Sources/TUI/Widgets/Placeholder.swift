/// A few words in the middle of an area that has nothing else to show.
@MainActor
struct Placeholder {
    let message: Line

    func draw(in area: Rect, on frame: inout Frame) {
        let lines = message.wrapped(to: min(60, area.width - 2), limit: max(1, area.height))
        let block = area.centered(Size(width: area.width, height: lines.count))
        for (index, line) in lines.enumerated() {
            frame.draw(line, in: block.row(index), alignment: .center)
        }
    }
}
