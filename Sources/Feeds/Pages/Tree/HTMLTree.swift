import FoundationEssentials

/// Parsed HTML. The nodes lie in one array in document order, each followed by its descendants,
/// so that neither walking the tree nor freeing it needs recursion.
struct HTMLTree: Sendable {
    static let root: Int = 0

    let nodes: [HTMLNode]
    /// The limit at which reading stopped, if it did. The tree holds what came before.
    private(set) var exceededLimit: HTMLLimit?

    subscript(index: Int) -> HTMLNode {
        nodes[index]
    }

    /// A node and its descendants.
    func subtree(_ index: Int) -> Range<Int> {
        index..<index + 1 + nodes[index].descendantCount
    }

    func children(of index: Int) -> [Int] {
        var children: [Int] = []
        var child = index + 1
        while subtree(index).contains(child) {
            children.append(child)
            child = subtree(child).upperBound
        }
        return children
    }

    /// The elements that hold a node, innermost first.
    func ancestors(of index: Int) -> some Sequence<Int> {
        sequence(first: index) { $0 == Self.root ? nil : nodes[$0].parent }.dropFirst()
    }

    /// Those of the nodes that are inside none of the others, in document order.
    func outermost(of indices: some Sequence<Int>) -> [Int] {
        indices.sorted().reduce(into: []) { outermost, index in
            if outermost.last.map(subtree)?.contains(index) != true { outermost.append(index) }
        }
    }

    /// The innermost `article` element that holds a node.
    func article(holding index: Int) -> Int? {
        ancestors(of: index).first { nodes[$0].name == "article" }
    }

    /// All the text under a node, on one line.
    func text(of index: Int) -> String {
        nodes[subtree(index)].map { $0.name == "br" ? " " : $0.text }.joined().collapsingSpaces
    }

    /// The text that can be seen under a node, with its spaces kept, and a line break after each block.
    func preformattedText(of index: Int) -> String {
        var text = ""
        var walk = HTMLWalk(self, from: index)
        while let step = walk.next() {
            switch step {
            case .text(let index): text += nodes[index].text
            case .open(let index): if nodes[index].name == "br" { text += "\n" }
            case .close(let index): if nodes[index].display == .block, text.utf8.last != 0x0A { text += "\n" }
            }
        }
        return text
    }
}

extension HTMLTree {
    /// Browsers look at 1,024 bytes, and then start again if a declaration turns up later.
    private static let charsetSearchLength: Int = 16_384

    init(_ html: String) {
        let allowed = String(decoding: html.utf8.prefix(HTMLLimit.mostBytes), as: UTF8.self)
        self = HTMLParser.tree(fromUTF8: HTMLInput.prepared(allowed))
        if html.utf8.count > HTMLLimit.mostBytes { exceededLimit = exceededLimit ?? .size }
    }

    /// Parses a whole page, in whichever character set it has.
    init(page data: Data, contentType: String?) {
        let declared = Self.declaredCharset(in: data)
        self.init(
            String(decoding: data.prefix(HTMLLimit.mostBytes), contentType: contentType, declaredCharset: declared))
        if data.count > HTMLLimit.mostBytes { exceededLimit = .size }
    }

    /// What the page's relative links resolve against. A page from a file may still say where it was published.
    func base(at address: WebAddress?) -> WebAddress? {
        let canonical = nodes.first { $0.name == "link" && $0.tokens(of: "rel").contains("canonical") }
        let page = address ?? (canonical?["href"] ?? metadata("og:url")).flatMap { WebAddress($0) }
        let stated = nodes.first { $0.name == "base" && $0["href"] != nil }?["href"]
        return stated.flatMap { WebAddress(reference: $0, base: page) } ?? page
    }

    /// The content of the first `meta` element with this name or property.
    func metadata(_ name: String) -> String? {
        let node = nodes.first { $0.name == "meta" && ($0["property"] ?? $0["name"])?.lowercased() == name }
        return node?["content"]?.plainLine
    }

    /// Markup is ASCII in any character set that can be declared this way, so the opening is read as if it were UTF-8.
    private static func declaredCharset(in data: Data) -> String? {
        let opening = HTMLTree(String(decoding: data.prefix(charsetSearchLength), as: UTF8.self))
        for node in opening.nodes where node.name == "meta" {
            if let charset = node["charset"]?.plainLine { return charset }
            guard node["http-equiv"]?.lowercased() == "content-type" else { continue }
            if let charset = node["content"]?.cut(at: "=").after?.plainLine { return charset }
        }
        return nil
    }
}

extension WebAddress {
    /// Where a link or a picture's source leads. With no base, only one that names its host leads anywhere.
    init?(reference: String, base: WebAddress?) {
        // Browsers ignore line breaks and tabs inside an address.
        let reference = String(reference.trimmed.unicodeScalars.filter { $0 != "\n" && $0 != "\t" })
        let absolute = reference.hasPrefix("//") ? "https:" + reference : reference
        guard !reference.isEmpty, let address = base?.resolving(reference) ?? WebAddress(absolute) else { return nil }
        self = address
    }
}
