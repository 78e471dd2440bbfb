/// Parsed HTML. The nodes lie in one array in document order, each followed by its descendants,
/// so that neither walking the tree nor freeing it needs recursion.
struct HTMLTree: Sendable {
    static let root: Int = 0

    let nodes: [HTMLNode]
    /// The limit at which reading stopped, if it did. The tree holds what came before.
    var exceededLimit: HTMLLimit?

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
    init(_ html: String) {
        let allowed = String(decoding: html.utf8.prefix(HTMLLimit.mostBytes), as: UTF8.self)
        self = HTMLParser.tree(fromUTF8: HTMLInput.prepared(allowed))
        if html.utf8.count > HTMLLimit.mostBytes { exceededLimit = exceededLimit ?? .size }
    }
}
