import Feeds
import Search

/// Sets the content of a document's blocks as rows of styled text.
struct Typesetter {
    let search: SearchText

    /// Whether there are any rows does not depend on the width.
    func rows(of content: Document.Content, width: Int) -> [Line] {
        switch content {
        case .heading(let level, let runs):
            line(runs, style: level <= 2 ? .strongAccent : .bold).wrapped(to: width)
        case .paragraph(let runs):
            line(runs).wrapped(to: width)
        case .code(let text):
            CodeRows.rows(of: line(text, style: .plain), width: width)
        case .table(let table):
            TableRows(cells(of: table), hasHeader: table.hasHeader).rows(width: width)
        case .picture(let picture):
            [caption(of: picture), hoverText(of: picture)].flatMap { $0?.wrapped(to: width) ?? [] }
        case .rule:
            [Line(String(repeating: "─", count: width), style: .dim)]
        }
    }

    private func cells(of table: Document.Table) -> [[Line]] {
        table.rows.enumerated().map { index, row in
            row.map { line($0, style: table.hasHeader && index == 0 ? .bold : .plain) }
        }
    }

    private func caption(of picture: Document.Picture) -> Line? {
        guard picture.caption.isEmpty else { return line(picture.caption, style: .dim) }
        return picture.alternativeText.map { line($0, style: .dim.adding(.italic)) }
    }

    private func hoverText(of picture: Document.Picture) -> Line? {
        picture.hoverText.flatMap { $0 == picture.caption.text ? nil : line($0, style: .dim) }
    }

    private func line(_ text: String, style: Style) -> Line {
        Line(text, style: style).highlighting(search)
    }

    private func line(_ runs: [Document.Run], style: Style = .plain) -> Line {
        // The search sees the words alone, so that a phrase is found across a link's number.
        var highlights = Highlights(of: search, in: runs.text)
        var spans: [Span] = []
        for (index, run) in runs.enumerated() {
            spans += highlights.spans(ofNext: run.text, style: style.adding(Style(run.emphasis)))
            if let link = run.link, runs[(index + 1)...].first?.link != link {
                spans.append(Span("[\(link)]", style: .dim))
            }
        }
        return Line(spans)
    }
}

extension Style {
    fileprivate init(_ emphasis: Document.Emphasis) {
        self = emphasis.contains(.code) ? .accent : .plain
        if emphasis.contains(.bold) { attributes.insert(.bold) }
        if emphasis.contains(.italic) { attributes.insert(.italic) }
        if emphasis.contains(.underlined) { attributes.insert(.underline) }
        if emphasis.contains(.struck) { attributes.insert(.dim) }
    }
}
