import Search

/// Marks a search's matches in a text that is handed over piece by piece.
struct Highlights {
    /// Where the matches are, in bytes from the start of the text.
    private var matches: ArraySlice<Range<Int>>
    private var position: Int = 0

    init(of search: SearchText, in text: String) {
        let offset = { (index: String.Index) in text.utf8.distance(from: text.startIndex, to: index) }
        let ranges = search.isEmpty ? [] : search.ranges(in: text)
        matches = ArraySlice(ranges.map { offset($0.lowerBound)..<offset($0.upperBound) })
    }

    mutating func spans(ofNext piece: String, style: Style) -> [Span] {
        var spans: [Span] = []
        var rest = piece[...].utf8
        while !rest.isEmpty {
            matches = matches.drop { $0.upperBound <= position }
            let isMatch = matches.first?.contains(position) == true
            let boundary = matches.first.map { isMatch ? $0.upperBound : $0.lowerBound } ?? .max
            let part = rest.prefix(boundary - position)
            spans.append(Span(String(decoding: part, as: UTF8.self), style: isMatch ? style.adding(.match) : style))
            position += part.count
            rest = rest[part.endIndex...]
        }
        return spans
    }
}

extension Line {
    var hasMatch: Bool { spans.contains { $0.style.attributes.contains(.match) } }

    func highlighting(_ search: SearchText) -> Line {
        guard !search.isEmpty else { return self }
        var highlights = Highlights(of: search, in: text)
        return Line(spans.flatMap { highlights.spans(ofNext: $0.text, style: $0.style) })
    }
}
