import FoundationEssentials
import Search

/// Where and how a row is about to be drawn.
struct RowLayout {
    var width: Int
    var isSelected: Bool
    var search: SearchText
    var now: Date

    /// The usual row: a mark, and a title of up to two lines over a line of facts.
    func lines(mark: Line = Line(), title: String, facts: Line) -> [Line] {
        let indent = 2
        let heading = Line(title, style: isSelected ? .strongAccent : .plain).highlighting(search)
        return (heading.wrapped(to: width - indent, limit: 2) + [facts]).enumerated().map { index, line in
            (index == 0 ? mark : Line()).padded(to: indent) + line
        }
    }
}
