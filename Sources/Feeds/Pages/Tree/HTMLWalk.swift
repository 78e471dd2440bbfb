/// Goes through what can be seen of a subtree, in document order.
struct HTMLWalk {
    enum Step {
        case open(Int)
        case close(Int)
        case text(Int)
    }

    private let tree: HTMLTree
    private let isRevealed: (HTMLNode) -> Bool
    private var ahead: Range<Int>
    private var openElements: [Int] = []

    /// An unseen element is opened like any other if `isRevealed` says so.
    init(
        _ tree: HTMLTree, from root: Int = HTMLTree.root,
        revealing isRevealed: @escaping (HTMLNode) -> Bool = { _ in false }
    ) {
        self.tree = tree
        self.isRevealed = isRevealed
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
            case .unseen where !isRevealed(tree[index]):
                ahead.removeFirst(tree[index].descendantCount)
            case .inline, .block, .unseen:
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
