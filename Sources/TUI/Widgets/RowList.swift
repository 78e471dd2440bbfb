/// Rows of any height, under headings if they have any, scrolled no further than keeps the selection in view.
///
/// Among rows of one line, a key also keeps the next few in view. A click scrolls nothing, as a second may follow.
@MainActor
final class RowList<Row: Identifiable> {
    /// Whether there is a blank line between rows of several lines, where the height allows.
    var isSpaced: Bool
    /// Whether the keys come here, and not to another pane.
    var hasFocus: Bool = true

    /// How many rows the last frame showed.
    private var pageSize: Int = 1
    /// The last frame's selection and how many rows were above it. It keeps that place however the rows change.
    private var anchor: (id: Row.ID, rowsAbove: Int)?
    private var wasClicked: Bool = false

    init(isSpaced: Bool = true) {
        self.isSpaced = isSpaced
    }

    /// How far a key command moves the selection, if it does.
    func offset(for command: KeyCommand, count: Int) -> Int? {
        command.offset(pageSize: pageSize, count: count)
    }

    /// Makes the next frame lay the rows out afresh, as for another list.
    func forgetPlace() {
        anchor = nil
    }

    /// `headings` has each row's, and one is drawn wherever it changes. The top row always stands under its own.
    func draw(
        _ rows: [Row], selection: Int, headings: [String?] = [], in area: Rect, on frame: inout Frame,
        click: @escaping @MainActor (Int) -> Void, content: (Row, _ width: Int) -> RowContent
    ) {
        var contents: [Int: RowContent] = [:]
        func row(_ index: Int) -> RowContent {
            if let made = contents[index] { return made }
            let made = content(rows[index], area.width - 2)
            contents[index] = made
            return made
        }
        let gap = isSpaced && area.height >= 20 && row(selection).height > 1 ? 1 : 0
        func heading(above index: Int, top: Int) -> String? {
            guard headings.indices.contains(index), area.height > 2 else { return nil }
            return index == top || headings[index] != headings[index - 1] ? headings[index] : nil
        }
        func fits(_ top: Int, through last: Int) -> Bool {
            var height = -gap
            return (top...last).allSatisfy { index in
                height += gap + row(index).height + (heading(above: index, top: top) == nil ? 0 : 1)
                return height <= area.height
            }
        }

        let isTall = row(selection).height > 1
        let hasMovedByKey = anchor?.id != rows[selection].id && !wasClicked
        let top = top(
            of: rows, selection: selection, lead: isTall ? 1 : area.height / 4,
            margins: margins(upTo: hasMovedByKey && !isTall ? min(area.height / 8, 3) : 0), fits: fits)
        (anchor, wasClicked) = ((rows[selection].id, selection - top), false)

        var rest = area
        pageSize = 0
        for index in top..<rows.count {
            guard !rest.isEmpty else { return frame.prefetch(row(index).thumbnail) }
            if let heading = heading(above: index, top: top) {
                guard rest.height > 1 else { return }
                frame.draw(Line(" \(heading)", style: .strongAccent), in: rest.removeTop(1))
            }
            let content = row(index)
            if content.height <= rest.height || index == top { pageSize += 1 }
            let rowArea = rest.removeTop(content.height)
            rest.removeTop(gap)
            frame.onClick(in: rowArea) { [weak self] in
                self?.wasClicked = true
                click(index)
            }
            content.draw(in: rowArea, isSelected: index == selection, hasFocus: hasFocus, on: &frame)
        }
    }

    /// Neither margin is wider than the last frame had it, so the rows never scroll further than the selection moved.
    private func margins(upTo widest: Int) -> (above: Int, below: Int) {
        guard let rowsAbove = anchor?.rowsAbove else { return (above: 0, below: 0) }
        return (above: min(widest, rowsAbove), below: min(widest, max(0, pageSize - 1 - rowsAbove)))
    }

    /// Keeps the old top row while the selection is in view under it, with the margins' rows on each side. After a jump
    /// to other rows, `lead` are shown above the selection, or as many as fill the screen.
    private func top(
        of rows: [Row], selection: Int, lead: Int, margins: (above: Int, below: Int),
        fits: (_ top: Int, _ last: Int) -> Bool
    ) -> Int {
        let anchored = anchor.flatMap { anchor in
            // The anchor is mostly the selection or its neighbour, however long the list.
            let near = max(0, selection - 1)...min(selection + 1, rows.count - 1)
            let index = rows[near].firstIndex { $0.id == anchor.id } ?? rows.firstIndex { $0.id == anchor.id }
            return index.map { $0 - anchor.rowsAbove }
        }
        let wanted = max(0, min(anchored ?? selection - lead, selection - margins.above))
        let last = min(selection + margins.below, rows.count - 1)
        var top = selection
        while top > wanted, fits(top - 1, last) { top -= 1 }
        while anchored == nil, top > 0, fits(top - 1, rows.count - 1) { top -= 1 }
        return top
    }
}

/// What one row of a `RowList` shows. The thumbnail is at the right, so that titles line up with or without one.
struct RowContent {
    var lines: [Line]
    var thumbnail: Figure?
    /// Whether the row is in a range that ends at the selection.
    var isInRange: Bool = false

    var height: Int { max(lines.count, thumbnail?.size.height ?? 0) }

    @MainActor
    func draw(in area: Rect, isSelected: Bool, hasFocus: Bool, on frame: inout Frame) {
        var text = area
        text.removeLeft(1)
        frame.canvas.draw(lines, in: text)
        if isSelected || isInRange { frame.drawSelection(in: area, isFocused: isSelected && hasFocus) }
        if let thumbnail { frame.draw(thumbnail, x: area.maxX - thumbnail.size.width - 1, y: area.y, clippedTo: area) }
    }
}

extension KeyCommand {
    /// How far the key command moves a selection among so many rows, if it does.
    func offset(pageSize: Int, count: Int) -> Int? {
        switch self {
        case .up: -1
        case .down: 1
        case .pageUp: -pageSize
        case .pageDown, .readOn: pageSize
        case .halfPageUp: -max(1, pageSize / 2)
        case .halfPageDown: max(1, pageSize / 2)
        case .first: -count
        case .last: count
        default: nil
        }
    }
}
