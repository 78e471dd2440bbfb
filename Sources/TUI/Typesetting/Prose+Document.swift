import Feeds
import Search

extension Prose {
    /// Adds a document after a gap. Each block is one paragraph at any width, so a place can be found again.
    mutating func add(_ document: Document, highlighting search: SearchText = .empty, pictures: FigureRoom = .none) {
        let typesetter = Typesetter(search: search)
        var previous: Document.Block?
        for block in document.blocks {
            let margin = Margin(block.containers, within: width)
            let rows = typesetter.rows(of: block.content, width: width - margin.width)
            let figure = block.picture.flatMap { pictures.figure(for: $0, columns: width) }
            guard !rows.isEmpty || figure != nil else { continue }
            if let figure {
                add(figure)
            } else if let previous {
                if !block.followsClosely { add(rows: [Margin.gap(between: previous, and: block, within: width)]) }
            } else {
                addGap()
            }
            if case .heading = block.content { headings.append(Heading(title: block.plainText, row: self.rows.count)) }
            add(rows: rows.enumerated().map { index, row in (index == 0 ? margin.first : margin.rest) + row })
            previous = block
        }
        addParagraph(document.exceededLimit.map { "The rest is not shown. \($0.message)" }, style: .dim)
    }
}

extension FigureRoom {
    /// A picture that the page says is small, such as an icon, is not blown up.
    fileprivate func figure(for picture: Document.Picture, columns: Int) -> Figure? {
        let pixelsPerColumn = 9
        var aspect = 1.5
        if let width = picture.width, let height = picture.height, width > 0, height > 0 {
            aspect = Double(width) / Double(height)
        }
        let columns = min(columns, picture.width.map { $0 / pixelsPerColumn } ?? columns)
        return figure(picture.address, aspect: aspect, columns: columns, fit: .fit(.leading))
    }
}
