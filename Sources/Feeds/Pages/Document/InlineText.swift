/// Gathers the text of one block after another, collapsing white space as a browser does and numbering the links.
struct InlineText {
    /// How the elements that are open want their text shown.
    struct Style {
        var emphasis: Document.Emphasis = []
        /// The anchor that is open.
        var anchor: Anchor?
    }

    struct Anchor {
        let node: Int
        let address: LinkTarget
    }

    private(set) var links: [Document.Link] = []
    private var numbers: [LinkTarget: Int] = [:]
    /// The anchor that first mentioned the newest link, and so gives it its text.
    private var namingAnchor: Int?
    private var runs: [Document.Run] = []
    /// The space or line break that is due if more text comes.
    private var separator: Unicode.Scalar?

    var isAtLineStart: Bool { runs.isEmpty || separator == "\n" }

    mutating func add(_ text: String, in style: Style) {
        var words: [UInt8] = []
        words.reserveCapacity(text.utf8.count)
        var leading: Unicode.Scalar?
        for scalar in text.unicodeScalars where scalar.isReadable {
            if scalar.isASCII ? scalar <= " " : scalar.properties.isWhitespace {
                // A lone no-break space keeps its meaning. Beside other spaces it is only padding.
                if separator != "\n" { separator = scalar == "\u{A0}" && separator == nil ? scalar : " " }
                continue
            }
            if words.isEmpty {
                leading = separator
            } else if let separator {
                UTF8.encode(separator) { words.append($0) }
            }
            separator = nil
            UTF8.encode(scalar) { words.append($0) }
        }
        if !words.isEmpty { append(String(decoding: words, as: UTF8.self), after: leading, in: style) }
    }

    /// Adds a link that no anchor makes. `node` is what it was found in.
    mutating func addLink(_ text: String, to address: WebAddress, from node: Int, in style: Style) {
        add(text, in: Style(emphasis: style.emphasis, anchor: Anchor(node: node, address: .web(address))))
        namingAnchor = nil
    }

    /// Adds text in which an address that is written out is a link, unless it is in one already or in code.
    mutating func addLinkingAddresses(_ text: String, from node: Int, in style: Style) {
        guard style.anchor == nil, !style.emphasis.contains(.code) else { return add(text, in: style) }
        for piece in text.splitAtAddresses {
            if let address = piece.address {
                addLink(piece.text, to: address, from: node, in: style)
            } else {
                add(piece.text, in: style)
            }
        }
    }

    mutating func breakLine() {
        separator = "\n"
    }

    /// Returns the text so far and clears it, so that what comes next begins another block.
    mutating func take() -> [Document.Run] {
        defer { (runs, separator) = ([], nil) }
        return runs
    }

    /// Records a mention of a link and returns its number, which it gets when its first words are seen.
    private mutating func mention(_ anchor: Anchor, as words: String, isNewWord: Bool) -> Int {
        guard let number = numbers[anchor.address] else {
            links.append(Document.Link(number: links.count + 1, text: words, address: anchor.address))
            numbers[anchor.address] = links.count
            namingAnchor = anchor.node
            return links.count
        }
        if namingAnchor == anchor.node { links[number - 1].text += isNewWord ? " " + words : words }
        return number
    }

    private mutating func append(_ words: String, after leading: Unicode.Scalar?, in style: Style) {
        let link = style.anchor.map { mention($0, as: words, isNewWord: leading != nil || runs.isEmpty) }
        if let leading, let last = runs.last {
            // A space has only what both its neighbours have, so that a link's number follows its last word.
            let shared = last.emphasis.intersection(style.emphasis)
            append(Document.Run(text: String(leading), emphasis: shared, link: last.link == link ? link : nil))
        }
        append(Document.Run(text: words, emphasis: style.emphasis, link: link))
    }

    private mutating func append(_ run: Document.Run) {
        if runs.last?.emphasis == run.emphasis, runs.last?.link == run.link {
            runs[runs.count - 1].text += run.text
        } else {
            runs.append(run)
        }
    }
}

extension InlineText.Style {
    /// The style inside an element that opens here.
    func entering(_ index: Int, of tree: HTMLTree, base: WebAddress?) -> Self {
        var style = self
        switch tree[index].name {
        case "b", "strong", "dt", "summary", "caption": style.emphasis.insert(.bold)
        case "i", "em", "cite", "dfn", "var", "figcaption": style.emphasis.insert(.italic)
        case "code", "kbd", "samp", "tt": style.emphasis.insert(.code)
        case "u", "ins", "mark": style.emphasis.insert(.underlined)
        case "s", "del", "strike": style.emphasis.insert(.struck)
        case "a": style.anchor = tree[index].target(base: base).map { InlineText.Anchor(node: index, address: $0) }
        default: break
        }
        return style
    }
}
