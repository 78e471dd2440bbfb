/// Scrolls through prose. The arrows stop on any row that has an action, as they would in a list.
@MainActor
final class Pager {
    enum Step {
        case next, previous
    }

    private var prose: Prose = Prose(width: 1)
    private var revealed: Int?
    private var awaitsMatch: Bool = false
    private(set) var top: Int = 0
    private var height: Int = 1
    private var selection: Int?

    var isAtEnd: Bool { top >= lastTop }

    /// How far the bottom of the view is through the prose, when it does not all fit.
    var position: String? {
        lastTop == 0 ? nil : "\(min(100, (top + height) * 100 / prose.rows.count))%"
    }

    /// A centred column of a comfortable width, with room at its left for the selection mark.
    static func column(in area: Rect) -> Rect {
        let margins = area.insetBy(dx: area.width > 20 ? 2 : 0, dy: 0)
        return margins.centered(Size(width: Prose.maximumWidth, height: area.height))
    }

    /// The scrollbar is at the window's edge, unless it is given a column.
    func draw(_ newProse: Prose, in area: Rect, scrollbar: Rect? = nil, on frame: inout Frame) {
        lay(out: newProse, in: area)
        draw(in: area, on: &frame)
        prose.margins?.draw(beside: area, top: top, on: &frame) { [self] in scroll(to: $0) }
        frame.drawScrollbar(showing: visible, of: prose.rows.count, in: scrollbar ?? frame.rightEdge(beside: area))
    }

    private func lay(out newProse: Prose, in area: Rect) {
        if newProse.width != prose.width {
            top = place(of: top, in: newProse)
            selection = selection.map { place(of: $0, in: newProse) }
            revealed = nil
        }
        prose = newProse
        height = max(1, area.height)
        scroll(to: top)
        if awaitsMatch {
            awaitsMatch = false
            reveal(matches.first { $0 >= top } ?? matches.first)
        }
    }

    private func draw(in area: Rect, on frame: inout Frame) {
        defer { prose.drawFigures(from: top, in: area, on: &frame) }
        for index in visible {
            let (row, rowArea) = (prose.rows[index], area.row(index - top))
            frame.draw(row.line, in: rowArea)
            if index == revealed { frame.draw(Line("›", style: .strongAccent), in: margin(of: rowArea)) }
            if let action = row.action { frame.onClick(in: rowArea, perform: action.perform) }
            if index == selection { frame.drawSelection(in: rowArea.withSelectionMargins) }
        }
    }

    func action(for command: KeyCommand) -> Action? {
        switch command {
        case .open: selection.flatMap { prose.rows[$0].action }
        case .down where canMove: Action("move", help: "up, down") { [self] in stepDown() }
        case .up where canMove: Action { [self] in stepUp() }
        case .pageDown, .readOn: scrollAction(by: max(1, height - 2))
        case .pageUp: scrollAction(by: -max(1, height - 2))
        case .halfPageDown: scrollAction(by: max(1, height / 2))
        case .halfPageUp: scrollAction(by: -max(1, height / 2))
        case .first: scrollAction(by: -top, help: "top, end")
        case .last: scrollAction(by: lastTop - top)
        default: nil
        }
    }

    /// The rows in which a search has found something.
    var matches: [Int] { prose.rows.indices.filter { prose.rows[$0].line.hasMatch } }

    /// Goes to the first match from the top of the view, once the prose has been laid out for a new search.
    func revealNearestMatch() {
        awaitsMatch = true
    }

    /// Goes to the match after or before the last one, and round at the ends.
    func revealMatch(_ step: Step) {
        let (matches, current) = (matches, revealed ?? top)
        switch step {
        case .next: reveal(matches.first { $0 > current } ?? matches.first)
        case .previous: reveal(matches.last { $0 < current } ?? matches.last)
        }
    }

    private func reveal(_ row: Int?) {
        revealed = row
        if let row, !visible.contains(row) { scroll(to: row - height / 3) }
    }

    private func margin(of row: Rect) -> Rect {
        Rect(x: row.x - 2, y: row.y, width: 1, height: row.height)
    }

    private var lastTop: Int { max(0, prose.rows.count - height) }
    private var visible: Range<Int> { top..<min(top + height, prose.rows.count) }
    private var stops: [Int] { visible.filter { prose.rows[$0].action != nil } }
    private var canMove: Bool { lastTop > 0 || !stops.isEmpty }

    /// Prose that fits has none, so that the help does not offer it.
    private func scrollAction(by offset: Int, help: String? = nil) -> Action? {
        guard lastTop > 0 else { return nil }
        return Action(help: help) { [self] in scroll(to: top + offset) }
    }

    private func scroll(to row: Int) {
        top = min(max(0, row), lastTop)
        if let selection, !stops.contains(selection) { self.selection = nil }
    }

    private func stepDown() {
        let previous = selection ?? -1
        if !stops.contains(where: { $0 > previous }) { scroll(to: top + 1) }
        selection = stops.first { $0 > previous } ?? selection
    }

    private func stepUp() {
        let previous = selection ?? top
        if !stops.contains(where: { $0 < previous }) { scroll(to: top - 1) }
        selection = stops.last { $0 < previous } ?? selection
    }

    /// The row of the rewrapped prose that holds the same passage.
    private func place(of index: Int, in other: Prose) -> Int {
        guard prose.rows.indices.contains(index) else { return 0 }
        let paragraph = prose.rows[index].paragraph
        let before = prose.rows.indices.filter { prose.rows[$0].paragraph == paragraph }
        let after = other.rows.indices.filter { other.rows[$0].paragraph == paragraph }
        guard let oldStart = before.first, let newStart = after.first else { return index }
        return newStart + (index - oldStart) * after.count / before.count
    }
}
