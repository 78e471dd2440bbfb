import Feeds

/// What a wide window shows beside a page: its headings at the left, and at the right where its links lead.
@MainActor
struct PageMargins {
    private static let gutter: Int = 6
    private static let widths: ClosedRange<Int> = 24...48

    private let headings: [Prose.Heading]
    private let notes: [(row: Int, line: Line)]
    /// What stands under the headings.
    private let footer: [Line]

    init(of prose: Prose, links: [Document.Link], footer: [Line]) {
        headings = prose.headings.count > 1 ? prose.headings : []
        self.footer = footer
        var unseen = Dictionary(links.map { ($0.number, $0.address) }) { first, _ in first }
        notes = prose.rows.enumerated().flatMap { index, row in
            row.line.linkNumbers.compactMap { number in
                unseen.removeValue(forKey: number).map { (index, Line("[\(number)] \($0.text)", style: .dim)) }
            }
        }
    }

    /// `top` is the row of the page that is first in the column.
    func draw(beside column: Rect, top: Int, on frame: inout Frame, scroll: @escaping @MainActor (Int) -> Void) {
        let room = min(column.x, frame.canvas.size.width - column.maxX) - Self.gutter - 2
        guard room >= Self.widths.lowerBound else { return }
        let width = min(room, Self.widths.upperBound)
        var left = Rect(x: column.x - Self.gutter - width, y: column.y, width: width, height: column.height)
        drawHeadings(at: top, in: &left, on: &frame, scroll: scroll)
        frame.canvas.draw(footer, in: left)
        drawNotes(
            from: top, in: Rect(x: column.maxX + Self.gutter, y: column.y, width: room, height: column.height),
            on: &frame)
    }

    private func drawHeadings(
        at top: Int, in area: inout Rect, on frame: inout Frame, scroll: @escaping @MainActor (Int) -> Void
    ) {
        guard !headings.isEmpty else { return }
        frame.draw(Line("Contents", style: .accent), in: area.removeTop(1))
        let current = headings.lastIndex { $0.row <= top + area.height / 3 }
        let shownCount = max(1, area.height * 2 / 3)
        let first = max(0, min((current ?? 0) - shownCount / 2, headings.count - shownCount))
        for (index, heading) in headings.enumerated().dropFirst(first).prefix(shownCount) {
            let row = area.removeTop(1)
            frame.draw(index == current ? Line("› \(heading.title)") : Line("  \(heading.title)", style: .dim), in: row)
            frame.onClick(in: row) { scroll(heading.row) }
        }
        area.removeTop(1)
    }

    /// A note stands beside its link, or as little below it as the notes before allow.
    private func drawNotes(from top: Int, in area: Rect, on frame: inout Frame) {
        var free = 0
        for note in notes where (top..<top + area.height).contains(note.row) {
            let row = max(free, note.row - top)
            frame.draw(note.line, in: area.row(row))
            free = row + 1
        }
    }
}

extension Line {
    /// The numbers that the typesetter has put after links, as in "[3]".
    fileprivate var linkNumbers: [Int] {
        spans.filter { $0.style == .dim }.flatMap { span in
            span.text.split(separator: "[").compactMap { $0.hasSuffix("]") ? Int($0.dropLast()) : nil }
        }
    }
}
