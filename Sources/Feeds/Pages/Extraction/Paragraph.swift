/// A stretch of text that stands apart on the page, whether by its element or between blank lines.
struct Paragraph {
    enum Kind: Equatable {
        case plain
        case heading(level: Int)
        case listItem
        /// Part of a quotation, a table of data, code or a formula, which need not look like prose.
        case setOff
        case caption
    }

    /// The innermost block that holds the text.
    let block: Int
    let kind: Kind
    /// The nodes of the text, but for those that are only white space.
    fileprivate(set) var textNodes: [Int] = []
    fileprivate(set) var text: String = ""
    fileprivate(set) var measure: PageSurvey.Measure = PageSurvey.Measure()
    /// The text that comes before the first link.
    fileprivate(set) var textBeforeLink: String = ""
    /// Whether all of the text is in italics or in small print.
    fileprivate(set) var isAside: Bool = true

    var isProse: Bool { measure.prose > 0 }
    var start: Int { textNodes.first ?? block }

    var headingLevel: Int? {
        if case .heading(let level) = kind { level } else { nil }
    }
}

extension Paragraph {
    /// What the open elements say about the text inside them.
    private struct Scope {
        var block: Int
        var kind: Kind = .plain
        var isAside: Bool = false
    }

    /// The paragraphs under a node, leaving out the elements for which `isSkipped` holds.
    static func all(under root: Int, of tree: HTMLTree, _ survey: PageSurvey, skipping isSkipped: (Int) -> Bool)
        -> [Paragraph]
    {
        var paragraphs: [Paragraph] = []
        var scopes: [Scope] = []
        // A block's edge counts as two line breaks.
        var lineBreaks = 2
        var walk = HTMLWalk(tree, from: root)
        while let step = walk.next() {
            switch step {
            case .open(let index):
                if tree[index].display == .block { lineBreaks += 2 }
                if tree[index].name == "br" { lineBreaks += 1 }
                if index != root, survey.isLeftOut[index] || isSkipped(index) {
                    walk.skipElement()
                } else {
                    scopes.append(scope(entering: index, from: scopes.last ?? Scope(block: root), of: tree, survey))
                }
            case .close(let index):
                if tree[index].display == .block { lineBreaks += 2 }
                scopes.removeLast()
            case .text(let index):
                guard survey[index].letters > 0, let scope = scopes.last else { continue }
                if lineBreaks >= 2 { paragraphs.append(Paragraph(block: scope.block, kind: scope.kind)) }
                lineBreaks = 0
                paragraphs[paragraphs.count - 1].add(index, tree[index].text, survey[index], isAside: scope.isAside)
            }
        }
        return paragraphs.map(\.finished)
    }

    private static func scope(entering index: Int, from outer: Scope, of tree: HTMLTree, _ survey: PageSurvey) -> Scope
    {
        var scope = outer
        let element = tree[index]
        if element.display == .block { scope.block = index }
        if ["em", "i", "small"].contains(element.name) { scope.isAside = true }
        guard outer.kind == .plain || outer.kind == .listItem else { return scope }
        switch element.name {
        case "blockquote", "pre", "math": scope.kind = .setOff
        case "table": if TableGrid(index, in: tree) != nil { scope.kind = .setOff }
        case "li", "dt", "dd": scope.kind = .listItem
        default: if let level = element.headingLevel { scope.kind = .heading(level: level) }
        }
        if tree.isCaption(index, survey) { scope.kind = .caption }
        return scope
    }

    private mutating func add(_ node: Int, _ words: String, _ amount: PageSurvey.Measure, isAside: Bool) {
        textNodes.append(node)
        text += words
        measure += amount
        if measure.linked == 0 { textBeforeLink += words }
        // A closing full stop is often left outside the italics.
        if !isAside, amount.letters > 2 { self.isAside = false }
    }

    private var finished: Paragraph {
        var paragraph = self
        paragraph.text = text.collapsingSpaces
        paragraph.measure.prose = PageSurvey.prose(in: measure, hasSentence: text.endsSentence)
        return paragraph
    }
}
