/// Turns a tree into blocks, in one walk.
struct DocumentBuilder {
    /// What the open elements say about the text inside them.
    private struct Scope {
        var style: InlineText.Style = InlineText.Style()
        var headingLevel: Int?
        /// How many blocks there were when the figure opened.
        var figureStart: Int?
        var isCaption: Bool = false
        /// Whether the text is inside `noscript`, whose pictures are wanted and whose pleas to enable scripts are not.
        var isFallback: Bool = false
        /// Whether the text is inside a table's cell, where a block can only start a new line.
        var isCell: Bool = false
    }

    private(set) var blockList: BlockList = BlockList()
    private(set) var inline: InlineText = InlineText()
    private let tree: HTMLTree
    private let base: WebAddress?
    /// Whether the author has marked no paragraphs, and so means the line breaks in the text.
    private let isPlainText: Bool
    private var scope: Scope = Scope()
    private var outerScopes: [Scope] = []
    private var lastPicture: WebAddress?

    init(_ tree: HTMLTree, base: WebAddress?) {
        self.tree = tree
        self.base = base
        isPlainText = !tree.nodes.contains { $0.name == "p" || $0.name == "br" }
    }

    mutating func read(_ root: Int) {
        var walk = HTMLWalk(tree, from: root)
        while let step = walk.next() {
            switch step {
            case .text(let index):
                addText(index)
            case .open(let index):
                if tree[index].display == .block { endBlock() }
                if addSpecialElement(index) { walk.skipElement() } else { open(index) }
            case .close(let index):
                close(index)
            }
        }
    }

    private mutating func open(_ index: Int) {
        let element = tree[index]
        outerScopes.append(scope)
        blockList.open(index, of: tree)
        scope.style = scope.style.entering(index, of: tree, base: base)
        scope.headingLevel = element.headingLevel ?? scope.headingLevel
        switch element.name {
        case "figure": scope.figureStart = blockList.blocks.count
        case "figcaption": scope.isCaption = true
        case "noscript": scope.isFallback = true
        case "q": inline.add("“", in: scope.style)
        default: break
        }
    }

    private mutating func close(_ index: Int) {
        if tree[index].name == "q" { inline.add("”", in: scope.style) }
        if tree[index].display == .block { endBlock() }
        blockList.close(tree[index])
        scope = outerScopes.removeLast()
    }

    /// Adds an element that is not made of ordinary blocks and text. Returns false if the element is an ordinary one.
    private mutating func addSpecialElement(_ index: Int) -> Bool {
        switch tree[index].name {
        case "br":
            if inline.isAtLineStart { endBlock() } else { inline.breakLine() }
        case "img":
            addImage(tree[index])
        case "a":
            guard let mark = tree.mark(madeBy: index, base: base) else { return false }
            inline.add(mark, in: scope.style)
        case "hr":
            blockList.add(.rule)
        case "pre":
            if let code = tree.preformattedText(of: index).tidiedAsCode.nonEmpty { blockList.add(.code(code)) }
        case "table":
            guard let grid = TableGrid(index, in: tree) else { return false }
            addTable(grid)
        default:
            return false
        }
        return true
    }

    private mutating func addText(_ index: Int) {
        guard !scope.isFallback else { return }
        let (text, parent) = (tree[index].text, tree[tree[index].parent])
        // Without a sign, a million as a power of ten would read as 106.
        if parent.name == "sup", scope.style.anchor == nil, !inline.isAtLineStart, Int(text) != nil {
            inline.add("^", in: scope.style)
        }
        guard isPlainText, parent.name == "body" else { return inline.add(text, in: scope.style) }
        for piece in PlainTextPiece.pieces(of: text) {
            switch piece {
            case .words(let words): inline.add(words, in: scope.style)
            case .lineBreak: inline.breakLine()
            case .paragraphBreak: endBlock()
            }
        }
    }

    private mutating func addImage(_ image: HTMLNode) {
        if scope.isCell || Document.Picture.isIcon(image) { return inline.add(image["alt"] ?? "", in: scope.style) }
        // A lazily loaded picture is often given twice, the second time for browsers without scripts.
        guard let picture = Document.Picture(image, base: base), picture.address != lastPicture else { return }
        endBlock()
        blockList.add(.picture(picture))
        lastPicture = picture.address
    }

    /// A table of data has no table inside it, so `read` goes no deeper than this.
    private mutating func addTable(_ grid: TableGrid) {
        if let caption = grid.caption { read(caption) }
        scope.isCell = true
        let rows = grid.rows.map { row in
            row.map { cell in
                if let cell { read(cell) }
                return inline.take()
            }
        }
        scope.isCell = false
        let table = Document.Table(rows: rows, hasHeader: grid.hasHeader).withoutBlanks
        if !table.rows.isEmpty { blockList.add(.table(table)) }
    }

    private mutating func endBlock() {
        guard !scope.isCell else { return inline.breakLine() }
        let runs = inline.take()
        guard !runs.isEmpty else { return }
        if scope.isCaption, let start = scope.figureStart, blockList.captionPicture(since: start, with: runs) { return }
        lastPicture = nil
        if let level = scope.headingLevel {
            blockList.add(.heading(level: level, runs))
        } else if let quotation = runs.droppingQuoteSign {
            blockList.add(.paragraph(quotation), isQuoted: true)
        } else {
            blockList.add(.paragraph(runs))
        }
    }
}
