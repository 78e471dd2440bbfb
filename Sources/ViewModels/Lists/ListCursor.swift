import Library

/// The rows in memory and the user's place among them. Rows come and go, but the selection stays on its row.
struct ListCursor<Row: Identifiable & Sendable> {
    enum End {
        case first, last
    }

    /// How near the edge of what is in memory the selection may come before more is fetched or read.
    private static var readingMargin: Int { 25 }
    private static var fetchingMargin: Int { 8 }

    private(set) var window: RowWindow<Row> = RowWindow(rows: [])
    private(set) var index: Int?
    /// How many rows have arrived at the top that the user has not been up to see.
    private(set) var arrivals: Int = 0
    /// The end of the list that the selection stays at, whichever row is there.
    private(set) var heldEnd: End? = .first

    var row: Row? { index.map { window.rows[$0] } }

    /// A whole page has to be in memory on each side, and a page is a screenful less the bars around the list.
    func isNearWindowEdge(screenful: Int) -> Bool {
        guard let index else { return false }
        let margin = max(Self.readingMargin, screenful - 3)
        return window.hasEarlier && index < margin || window.hasLater && index + margin >= window.rows.count
    }

    var isNearListEnd: Bool {
        !window.hasLater && (index ?? 0) + Self.fetchingMargin >= window.rows.count
    }

    /// Where the next window has to be, to hold the selection. Rows with no position come after all the stored ones.
    func anchor(position: (Row) -> Int64?) -> WindowAnchor {
        guard let row, heldEnd != .first else { return .start }
        guard heldEnd == nil, let position = position(row) else { return .end }
        return .around(position)
    }

    mutating func select(_ wanted: Int) {
        heldEnd = nil
        place(at: wanted)
    }

    /// The end may be outside the window, in which case the selection gets there with the next one.
    mutating func jump(to end: End) {
        select(end == .first ? 0 : .max)
        if end == .first ? window.hasEarlier : window.hasLater { heldEnd = end }
    }

    /// While `isFilling`, as at a first launch, a selection that is held at the top stays there.
    /// `foldedIDs` names the rows that one has taken in, as a group does its members.
    mutating func show(_ new: RowWindow<Row>, isFilling: Bool, foldedIDs: (Row) -> [Row.ID] = { _ in [] }) {
        let old = window
        window = new
        let ids = new.rows.enumerated().flatMap { index, row in ([row.id] + foldedIDs(row)).map { ($0, index) } }
        let places = Dictionary(ids) { first, _ in first }
        switch heldEnd {
        case .first:
            place(at: 0)
        case .last:
            place(at: .max)
        case nil:
            if !old.hasEarlier, let firstSeen = survivor(of: old, from: arrivals, at: places) {
                arrivals = new.hasEarlier ? max(arrivals, firstSeen) : firstSeen
            }
            place(at: index.map { survivor(of: old, from: $0, at: places) ?? $0 } ?? 0)
        }
        if index == nil {
            heldEnd = .first
        } else if heldEnd == .last || !isFilling {
            heldEnd = nil
        }
    }

    /// Where a row of the last window is now or, if it has gone, the nearest one after it, or else before it.
    private func survivor(of old: RowWindow<Row>, from start: Int, at places: [Row.ID: Int]) -> Int? {
        let place = { (index: Int) in places[old.rows[index].id] }
        if let later = old.rows.indices.dropFirst(start).lazy.compactMap(place).first { return later }
        // The nearest one after it may have been beyond the window.
        return old.rows.indices.prefix(start).reversed().lazy.compactMap(place).first.map { old.hasLater ? $0 + 1 : $0 }
    }

    private mutating func place(at wanted: Int) {
        index = window.rows.isEmpty ? nil : min(max(0, wanted), window.rows.count - 1)
        if !window.hasEarlier { arrivals = min(arrivals, index ?? 0) }
    }
}
