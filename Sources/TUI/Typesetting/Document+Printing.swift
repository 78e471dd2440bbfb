import Feeds

extension Document {
    /// The document as the reader sets it, without styles, under its title and above a list of its links.
    @MainActor
    package func printed(title: String?, byline: String? = nil, link: WebAddress? = nil) -> String {
        var prose = Prose(width: Prose.maximumWidth)
        if let title {
            let rows = Line(title).wrapped(to: prose.width)
            prose.add(rows: rows + [Line(String(repeating: "═", count: rows.map(\.width).max() ?? 0))])
        }
        if let byline { prose.add(rows: Line(byline).wrapped(to: prose.width)) }
        if let link { prose.add(rows: [Line(unbroken: link.text)]) }
        prose.add(self)
        if !links.isEmpty { prose.addGap() }
        let addresses = links.map { Line(unbroken: "[\($0.number)] \($0.address)") }
        return (prose.rows.map(\.line) + addresses).map { $0.text.droppingTrailingSpaces + "\n" }.joined()
    }
}

extension Line {
    /// An address stays on one line, however long, so that it can be copied.
    fileprivate init(unbroken text: String) {
        self.init(cells: Array(Cells(Line(text))))
    }
}

extension String {
    var droppingTrailingSpaces: Substring {
        lastIndex { $0 != " " }.map { self[...$0] } ?? ""
    }
}
