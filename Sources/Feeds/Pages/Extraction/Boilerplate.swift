/// The parts of a page that its markup says are not the article.
///
/// Names mislead: a wrapper round the whole page may be named after the sidebar that it makes room for.
/// So an element is spared when there are signs that the article is inside it.
struct Boilerplate {
    /// The most letters in a notice about cookies or scripts, which may be all the prose that a page has.
    private static let longestNotice: Int = 500

    private(set) var nodes: Set<Int> = []

    init(of tree: HTMLTree, headline: Int?) {
        let whole = PageSurvey(tree)
        let landmarks = [headline, tree.nodes.firstIndex(where: \.isDeclaredBody)].compactMap { $0 }
        var named: [(index: Int, purpose: HTMLNode.Purpose)] = []
        var walk = HTMLWalk(tree)
        while let step = walk.next() {
            guard case .open(let index) = step else { continue }
            switch tree[index].name {
            case "html", "body", "main": continue
            case "pre", "code": walk.skipElement()  // Highlighters have classes such as "comment".
            case "noscript": if (1...Self.longestNotice).contains(whole[index].letters) { nodes.insert(index) }
            default: if let purpose = tree[index].purpose { named.append((index, purpose)) }
            }
        }

        let holdsLandmark = { (index: Int) in landmarks.contains(where: tree.subtree(index).contains) }
        for (index, purpose) in named where purpose == .otherWriting && !holdsLandmark(index) {
            nodes.insert(index)
        }
        let remaining = PageSurvey(tree, without: nodes)
        let prose = remaining[HTMLTree.root].prose
        for (index, purpose) in named where purpose == .boilerplate {
            let share = Double(remaining[index].prose) / Double(max(1, prose))
            let isSpared =
                holdsLandmark(index) ? share >= 0.15 : share >= 0.5 && remaining[index].prose > Self.longestNotice
            if !isSpared { nodes.insert(index) }
        }
    }
}
