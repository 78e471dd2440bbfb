import FoundationEssentials

/// One drawing of the screen: its cells, where a click leads, and when it will be out of date by itself.
@MainActor
struct Frame {
    var canvas: Canvas
    var pictures: PicturePlan = PicturePlan()
    let now: Date
    private(set) var lifetime: Duration?
    private var targets: [(area: Rect, action: Action)] = []

    init(size: Size, now: Date) {
        canvas = Canvas(size: size)
        self.now = now
    }

    /// The start of the present minute, which is exactly the same for every frame within it.
    var minute: Date { Date(timeIntervalSince1970: (now.timeIntervalSince1970 / 60).rounded(.down) * 60) }

    mutating func draw(_ line: Line, in area: Rect, alignment: Alignment = .leading) {
        canvas.draw(line, in: area, alignment: alignment)
    }

    /// Draws a line at the right of a row, and takes that room and a gap from the row.
    mutating func drawTrailing(_ line: Line, in row: inout Rect) {
        guard !line.spans.isEmpty else { return }
        draw(line, in: row.removeRight(line.width))
        row.removeRight(2)
    }

    mutating func drawRule(in row: Rect) {
        canvas.fill(row, with: "─", style: .dim)
    }

    /// Draws a column that joins the rules above and below it.
    mutating func drawDivider(in column: Rect) {
        guard !column.isEmpty else { return }
        canvas.fill(column, with: "│", style: .dim)
        canvas.fill(Rect(x: column.x, y: column.minY - 1, width: 1, height: 1), with: "┬", style: .dim)
        canvas.fill(Rect(x: column.x, y: column.maxY, width: 1, height: 1), with: "┴", style: .dim)
    }

    /// Asks for another frame, for a spinner or an age. Nothing else draws unless a view model emits.
    mutating func expire(after delay: Duration) {
        lifetime = min(delay, lifetime ?? delay)
    }

    mutating func onClick(in area: Rect, perform: @escaping @MainActor () -> Void) {
        targets.append((area, Action(perform: perform)))
    }

    /// Whatever was drawn last is on top.
    func action(at point: Point) -> Action? {
        targets.last { $0.area.contains(point) }?.action
    }
}
