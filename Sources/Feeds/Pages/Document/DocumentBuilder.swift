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
        var keepsLines: Bool = false
    }

    private(set) var blockList: BlockList = BlockList()
    private(set) var inline: InlineText = InlineText()
    private(set) var embeds: [WebAddress] = []
    private let tree: HTMLTree
    private let base: WebAddress?
    /// Whether the author has marked no paragraphs, and so means the line breaks in the text.
    private let isPlainText: Bool
    private let keepsLooseLines: Bool
    private var scope: Scope = Scope()
    private var outerScopes: [Scope] = []
    private var lastPicture: WebAddress?
    /// Whether the last thing read was MathML, which pages follow with the same formula as a drawing or as TeX.
    private var followsMathML: Bool = false

    init(_ tree: HTMLTree, base: WebAddress?, keepsLines: Bool) {
        self.tree = tree
        self.base = base
        keepsLooseLines = keepsLines
        isPlainText = !tree.nodes.contains { $0.name == "p" || $0.name == "br" }
    }

    mutating func read(_ root: Int) {
        var walk = HTMLWalk(tree, from: root) { $0.holdsTeX || Embed.isMade(by: $0) }
        while let step = walk.next() {
            switch step {
            case .text(let index):
                addText(index)
            case .open(let index):
                if tree[index].display == .block { endBlock() }
                if addMathematics(index) || addSpecialElement(index) { walk.skipElement() } else { open(index) }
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
        scope.keepsLines = element.keepsLines ?? scope.keepsLines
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
        case "sup", "sub":
            guard scope.style.anchor == nil, !inline.isAtLineStart, let script = tree.script(at: index) else {
                return false
            }
            inline.add(script, in: scope.style)
        case _ where Embed.isMade(by: tree[index]):
            addEmbed(index)
            // What an object holds stands in for it, while a player holds only a plea for a newer browser.
            return tree[index].name != "object"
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

    /// Adds a formula, or leaves out a second rendering of one. Returns false if the element is neither.
    private mutating func addMathematics(_ index: Int) -> Bool {
        let element = tree[index]
        if element.localName == "math" {
            addFormula(Formula(index, in: tree).text, isDisplayed: element["display"] == "block")
            followsMathML = true
        } else if let tex = tree.tex(of: index) {
            if !followsMathML { addFormula(tex, isDisplayed: element["type"]?.contains("display") == true) }
        } else {
            let drawsLast = followsMathML && (element["aria-hidden"] == "true" || element["class"] == "katex-html")
            return drawsLast || tree.drawsNextFormula(index)
        }
        return true
    }

    private mutating func addFormula(_ text: String, isDisplayed: Bool) {
        if isDisplayed { endBlock() }
        inline.add(text, in: scope.style)
        if isDisplayed { endBlock() }
    }

    private mutating func addText(_ index: Int) {
        guard !scope.isFallback else { return }
        let text = tree[index].text
        if followsMathML, !text.trimmed.isEmpty { followsMathML = false }
        let isLoose = isPlainText && tree[tree[index].parent].name == "body"
        guard isLoose || scope.keepsLines else { return inline.addLinkingAddresses(text, from: index, in: scope.style) }

        let keepsLines = scope.keepsLines || keepsLooseLines
        for piece in PlainTextPiece.pieces(of: text, startsLine: inline.isAtLineStart, keepsLines: keepsLines) {
            switch piece {
            case .words(let words): inline.addLinkingAddresses(words, from: index, in: scope.style)
            case .lineBreak: inline.breakLine()
            case .paragraphBreak: endBlock()
            }
        }
    }

    private mutating func addEmbed(_ index: Int) {
        // A lazily loaded frame is often given twice, as a picture is.
        guard let embed = Embed(index, in: tree, base: base), embed.address != embeds.last else { return }
        embeds.append(embed.address)
        endBlock()
        inline.addLink(embed.label, to: embed.address, from: index, in: InlineText.Style(emphasis: .italic))
        endBlock()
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

extension HTMLNode {
    /// Whether the element says that the line breaks in its text are meant, or nil if it leaves that to its parent.
    fileprivate var keepsLines: Bool? {
        if self["class"]?.contains("whitespace-pre") == true { return true }
        guard let style = self["style"]?.lowercased() else { return nil }
        let declarations = style.pieces(between: ";").map { $0.cut(at: ":") }
        guard let value = declarations.last(where: { $0.before.trimmed.hasPrefix("white-space") })?.after?.trimmed
        else {
            return nil
        }
        return value.hasPrefix("pre") || value.hasPrefix("break-spaces")
    }
}
