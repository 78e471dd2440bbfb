/// The parts of a page that its markup says are not the article.
///
/// Names mislead: a wrapper round the whole page may be named after the sidebar that it makes room for.
/// So an element is spared when there are signs that the article is inside it.
struct Boilerplate {
    /// The most letters in a notice about cookies or scripts, which may be all the prose that a page has.
    private static let longestNotice: Int = 500

    private(set) var nodes: Set<Int> = []

    /// `whole` is a survey of the page with nothing set aside.
    init(of tree: HTMLTree, whole: PageSurvey, headline: Int?) {
        let paywall = Paywall(tree: tree, whole: whole)
        let main = tree.nodes.firstIndex { $0.name == "main" }
        let landmarks = [headline, tree.nodes.firstIndex(where: \.isDeclaredBody), main].compactMap { $0 }
        var named: [(index: Int, purpose: HTMLNode.Purpose)] = []
        var walk = HTMLWalk(tree)
        while let step = walk.next() {
            guard case .open(let index) = step else { continue }
            switch tree[index].name {
            case "html", "body", "main": continue
            case "pre", "code", "math": walk.skipElement()  // Highlighters have classes such as "comment".
            case "noscript": if (1...Self.longestNotice).contains(whole[index].letters) { nodes.insert(index) }
            default:
                if paywall.isNotice(index) { nodes.insert(index) }
                guard let purpose = tree[index].purpose else { continue }
                if !Self.isPartOfText(index, named: purpose, in: tree, whole) { named.append((index, purpose)) }
            }
        }

        let holdsLandmark = { (index: Int) in landmarks.contains(where: tree.subtree(index).contains) }
        for (index, purpose) in named where purpose == .otherWriting && !holdsLandmark(index) {
            nodes.insert(index)
        }
        nodes.formUnion(Self.teasers(in: tree, whole, headline: headline).filter { !holdsLandmark($0) })
        let remaining = PageSurvey(tree, without: nodes)
        let prose = remaining[HTMLTree.root].prose
        for (index, purpose) in named where purpose != .otherWriting {
            let share = Double(remaining[index].prose) / Double(max(1, prose))
            let isLong = remaining[index].prose > Self.longestNotice
            let isSpared = holdsLandmark(index) ? isLong || share >= 0.15 : isLong && share >= 0.5
            let isMoreThanDetail = purpose == .detail && (share >= 0.5 || isLong && share >= 0.25)
            if !isSpared, !isMoreThanDetail { nodes.insert(index) }
        }
    }

    /// A name or a date in a sentence is the author's, and so is a quoted post whose wrapper is named "social".
    private static func isPartOfText(
        _ index: Int, named purpose: HTMLNode.Purpose, in tree: HTMLTree, _ whole: PageSurvey
    ) -> Bool {
        let (element, measure) = (tree[index], whole[index])
        guard element.display == .inline else {
            let isQuotation = measure.letters > 0 && measure.quoted == measure.letters
            return element.name == "div" && purpose != .otherWriting && isQuotation
        }
        let block = tree.ancestors(of: index).prefix(4).first { tree[$0].display == .block }
        guard let block, purpose == .detail || element.name == "a" else { return false }
        return tree[block].name == "p" && whole.ownText[block].prose > 2 * measure.letters
    }

    /// If the headline has an `article` of its own, one outside that is about other articles when its heading is a
    /// link or when it holds more of its kind.
    private static func teasers(in tree: HTMLTree, _ whole: PageSurvey, headline: Int?) -> [Int] {
        guard let own = headline.flatMap(tree.article(holding:)), whole[own].prose > longestNotice else { return [] }
        let signs = tree.nodes.indices.filter { index in
            tree[index].name == "article" || tree[index].headingLevel != nil && whole[index].isMostlyLinks
        }
        return signs.compactMap { sign in tree.ancestors(of: sign).prefix(8).first { tree[$0].name == "article" } }
            .filter { !tree.subtree(own).contains($0) }
    }
}
