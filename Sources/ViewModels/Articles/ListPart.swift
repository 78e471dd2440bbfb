import Feeds
import FoundationEssentials
import Library

/// A part of a list of articles, which is marked as read in one go.
package enum ListPart: Hashable, Sendable {
    case all
    case aboveSelection
    case belowSelection
    case olderThan(days: Int)

    /// What sets the part's articles apart from the rest of the list.
    var qualifier: String? {
        switch self {
        case .all: nil
        case .aboveSelection: "above"
        case .belowSelection: "below"
        case .olderThan(let days): "older than \(days.counting("day"))"
        }
    }

    /// Narrows a list's filter to this part, or returns nil if the part starts at a row that is not stored.
    func cut(from filter: ArticleFilter, at selected: ArticleRow?, now: Date) -> ArticleFilter? {
        switch self {
        case .all:
            return filter
        case .aboveSelection:
            return selected.flatMap { filter.beyond($0, going: .backward) }
        case .belowSelection:
            return selected.flatMap { filter.beyond($0, going: .forward) }
        case .olderThan(let days):
            var older = filter
            older.positions = -1...ArticlePosition.first(at: now - TimeInterval(days) * 86_400) - 1
            return older
        }
    }
}

/// Down or up a list, whichever way round its dates run.
package enum Direction: Sendable {
    case forward, backward
}

extension ArticleFilter {
    /// The same articles, in the order in which they are met going that way.
    func going(_ direction: Direction) -> ArticleFilter {
        guard direction == .backward else { return self }
        var turned = self
        turned.order = order == .newestFirst ? .oldestFirst : .newestFirst
        return turned
    }

    /// The articles on one side of a row, the nearest first, or nil if the row is not stored.
    func beyond(_ row: ArticleRow, going direction: Direction) -> ArticleFilter? {
        guard let position = row.position else { return nil }
        var side = going(direction)
        side.positions = side.order == .newestFirst ? -1...position - 1 : position + 1...Int64.max
        return side
    }
}
