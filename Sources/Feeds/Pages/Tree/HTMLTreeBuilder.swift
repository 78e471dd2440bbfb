/// Gathers a parser's reports into a tree, and ignores all that comes after a limit is passed.
struct HTMLTreeBuilder {
    private(set) var exceededLimit: HTMLLimit?
    private var nodes: [HTMLNode] = [HTMLNode(element: "html", attributes: [:], parent: HTMLTree.root)]
    private var current: Int = HTMLTree.root
    /// The depth as libxml2 sees it, which takes the void elements that HTML5 added to hold whatever follows them.
    private var depth: Int = 0

    mutating func open(_ name: String, attributes: [String: String]) {
        depth += 1
        if depth > HTMLLimit.deepestNesting { stop(at: .depth) }
        if attributes.count > HTMLLimit.mostAttributes { stop(at: .attributes) }
        append(HTMLNode(element: name, attributes: attributes, parent: current))
        if exceededLimit == nil, !HTMLNames.void.contains(name) { current = nodes.count - 1 }
    }

    mutating func close(_ name: String) {
        depth -= 1
        if exceededLimit == nil, !HTMLNames.void.contains(name) { closeCurrent() }
    }

    mutating func add(_ text: String) {
        guard !nodes[current].holdsProgram else { return }
        let last = nodes.count - 1
        if exceededLimit == nil, nodes[last].display == .text, nodes[last].parent == current {
            nodes[last].text += text
        } else {
            append(HTMLNode(text: text, parent: current))
        }
    }

    mutating func stop(at limit: HTMLLimit) {
        exceededLimit = exceededLimit ?? limit
    }

    mutating func finish() -> HTMLTree {
        while current != HTMLTree.root { closeCurrent() }
        closeCurrent()
        return HTMLTree(nodes: nodes, exceededLimit: exceededLimit)
    }

    private mutating func append(_ node: HTMLNode) {
        if nodes.count > HTMLLimit.mostNodes { stop(at: .nodes) }
        if exceededLimit == nil { nodes.append(node) }
    }

    private mutating func closeCurrent() {
        nodes[current].descendantCount = nodes.count - current - 1
        current = nodes[current].parent
    }
}
