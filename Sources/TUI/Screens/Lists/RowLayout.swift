import FoundationEssentials
import Search

/// Where and how a row is about to be drawn.
struct RowLayout {
    var width: Int
    var search: SearchText
    var now: Date

    /// The usual row: a mark, and a title of up to two lines over a line of facts.
    func lines(mark: Line = Line(), title: String, style: Style = .plain, facts: Line) -> [Line] {
        let heading = Line(title, style: style).highlighting(search)
        return heading.hanging(from: mark.padded(to: 2), to: width, limit: 2) + [Line("  ") + facts]
    }
}

extension Line {
    /// The line cut or padded so that, with `trailing` flush right, it is `width` columns wide.
    func justified(with trailing: Line, to width: Int) -> Line {
        let room = width - (trailing.spans.isEmpty ? 0 : trailing.width + 1)
        return truncated(to: room).padded(to: width - trailing.width) + trailing
    }
}
