import Feeds

extension Prose {
    /// Adds a document after a gap. Each block is one paragraph at any width, so a place can be found again.
    mutating func add(_ document: Document, highlighting search: SearchText = .empty) {
        let typesetter = Typesetter(search: search)
        var previous: Document.Block?
        for block in document.blocks {
            let margin = Margin(block.containers, within: width)
            let rows = typesetter.rows(of: block.content, width: width - margin.width)
            guard !rows.isEmpty else { continue }
            if let previous {
                if !block.followsClosely { add(rows: [Margin.gap(between: previous, and: block, within: width)]) }
            } else {
                addGap()
            }
            add(rows: rows.enumerated().map { index, row in (index == 0 ? margin.first : margin.rest) + row })
            previous = block
        }
        addParagraph(document.exceededLimit.map { "The rest is not shown. \($0.message)" }, style: .dim)
    }
}
