import FoundationEssentials

/// One drawing of the screen: its cells, where a click leads, and when it will be out of date by itself.
@MainActor
struct Frame {
    /// What was drawn in one area, which a later frame can take as it is.
    struct Part {
        let area: Rect
        fileprivate let cells: [[Cell]]
        fileprivate let targets: [Target]
        fileprivate let scrollers: [Scroller]
    }

    fileprivate typealias Target = (area: Rect, action: Action)
    fileprivate typealias Scroller = (area: Rect, scroll: @MainActor (Int) -> Void)

    var canvas: Canvas
    var pictures: PicturePlan = PicturePlan()
    let now: Date
    private(set) var lifetime: Duration?
    private var targets: [Target] = []
    private var scrollers: [Scroller] = []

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
        canvas.fill(row, with: "─", style: .rule)
    }

    /// Draws a column, which joins any rule above or below it.
    mutating func drawDivider(in column: Rect) {
        guard !column.isEmpty else { return }
        canvas.fill(column, with: "│", style: .rule)
        for (y, joint) in [(column.minY - 1, "┬" as Character), (column.maxY, "┴")]
        where canvas.bounds.contains(Point(x: column.x, y: y)) {
            guard canvas.cells(inRow: y).dropFirst(column.x).first?.text == "─" else { continue }
            canvas.fill(Rect(x: column.x, y: y, width: 1, height: 1), with: joint, style: .rule)
        }
    }

    /// Returns what `content` draws, which must lie within the area.
    mutating func record(_ area: Rect, drawing content: (inout Frame) -> Void) -> Part {
        let (targetCount, scrollerCount) = (targets.count, scrollers.count)
        content(&self)
        return Part(
            area: area, cells: canvas.copyCells(in: area), targets: Array(targets[targetCount...]),
            scrollers: Array(scrollers[scrollerCount...]))
    }

    mutating func draw(_ part: Part) {
        canvas.paste(part.cells, in: part.area)
        targets += part.targets
        scrollers += part.scrollers
    }

    /// Asks for another frame, for a spinner or an age. Nothing else draws unless a view model emits.
    mutating func expire(after delay: Duration) {
        lifetime = min(delay, lifetime ?? delay)
    }

    mutating func onClick(in area: Rect, perform: @escaping @MainActor () -> Void) {
        targets.append((area, Action(perform: perform)))
    }

    /// Has the wheel scroll a pane while the pointer is over it. A step up is -1, and a step down is 1.
    mutating func onScroll(in area: Rect, perform: @escaping @MainActor (_ step: Int) -> Void) {
        scrollers.append((area, perform))
    }

    func scrollAction(by step: Int, at point: Point) -> Action? {
        scrollers.last { $0.area.contains(point) }.map { scroller in Action { scroller.scroll(step) } }
    }

    /// Whatever was drawn last is on top.
    func action(at point: Point) -> Action? {
        targets.last { $0.area.contains(point) }?.action
    }
}
