/// Rows in order of position, of which any part can be read without the rest.
protocol PositionedList {
    /// Reads the first positions of a range in an order.
    func positions(in range: ClosedRange<Int64>, order: ArticleFilter.Order, limit: Int) throws -> [Int64]
}

extension PositionedList {
    /// Reads the positions of the rows in a window.
    func window(at anchor: WindowAnchor, order: ArticleFilter.Order, count: Int) throws -> RowWindow<Int64> {
        switch order {
        case .newestFirst: try window(at: anchor, count: count)
        case .oldestFirst: try window(at: anchor.mirrored, count: count).mirrored
        }
    }

    func positions(downFrom top: Int64, limit: Int) throws -> [Int64] {
        try positions(in: .min...top, order: .newestFirst, limit: limit)
    }

    private func window(at anchor: WindowAnchor, count: Int) throws -> RowWindow<Int64> {
        let count = min(max(count, 0), Int.max - 1)
        let (newer, older): ([Int64], [Int64]) =
            switch anchor {
            case .start: ([], try positions(downFrom: .max, limit: count + 1))
            case .end: (try positions(above: -1, limit: count + 1), [])
            case .around(let middle):
                (try positions(above: middle, limit: count + 1), try positions(downFrom: middle, limit: count + 1))
            }
        let newerCount = min(newer.count, max(count / 2, count - older.count))
        let olderCount = min(older.count, count - newerCount)
        return RowWindow(
            rows: Array(newer.prefix(newerCount).reversed()) + older.prefix(olderCount),
            hasEarlier: newer.count > newerCount, hasLater: older.count > olderCount)
    }

    private func positions(above bottom: Int64, limit: Int) throws -> [Int64] {
        bottom == .max ? [] : try positions(in: bottom + 1 ... .max, order: .oldestFirst, limit: limit)
    }
}
