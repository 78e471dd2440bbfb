/// Goes through what can be seen of a subtree, in document order.
struct HTMLWalk {
    enum Step {
        case open(Int)
        case close(Int)
        case text(Int)
    }

    private let tree: HTMLTree
    private var ahead: Range<Int>
    private var openElements: [Int] = []

    init(_ tree: HTMLTree, from root: Int = HTMLTree.root) {
        self.tree = tree
        ahead = tree.subtree(root)
    }

    mutating func next() -> Step? {
        while true {
            if let element = openElements.last, !tree.subtree(element).contains(ahead.lowerBound) {
                return .close(openElements.removeLast())
            }
            guard let index = ahead.popFirst() else { return nil }
            switch tree[index].display {
            case .text:
                return .text(index)
            case .unseen:
                ahead.removeFirst(tree[index].descendantCount)
            case .inline, .block:
                openElements.append(index)
                return .open(index)
            }
        }
    }

    /// Leaves out the rest of the element that has just opened, and its closing step.
    mutating func skipElement() {
        guard let element = openElements.popLast() else { return }
        ahead = tree.subtree(element).upperBound..<ahead.upperBound
    }
}
