/// The pictures of an article and their captions, however the page marks them up.
struct Figures {
    /// How many elements may lie between a caption and the one that also holds its picture.
    private static let deepestCaption: Int = 4

    /// The elements that are to be written as `figure` or `figcaption`, and which of the two.
    private(set) var names: [Int: String] = [:]
    /// The captions of pictures that only a script would show.
    private(set) var orphans: [Int] = []

    init(under root: Int, of tree: HTMLTree, _ survey: PageSurvey) {
        var walk = HTMLWalk(tree, from: root)
        while let step = walk.next() {
            guard case .open(let index) = step, index != root, tree.isCaption(index, survey) else { continue }
            walk.skipElement()
            let holders = tree.ancestors(of: index).prefix(Self.deepestCaption).prefix { $0 > root }
            let figure = holders.first { tree[$0].name == "figure" || survey[$0].pictures > 0 }
            guard let figure else {
                orphans.append(index)
                continue
            }
            if survey[figure].pictures == 0 {
                // A figure with text of its own is a quotation, a table or a listing.
                if survey[figure].letters == survey[index].letters { orphans.append(index) }
                continue
            }
            names[index] = "figcaption"
            if tree[figure].name == "div" || tree[figure].name == "span" { names[figure] = "figure" }
        }
    }
}

extension HTMLTree {
    private static let longestCaption: Int = 600

    /// Whether an element holds the words that go with a picture, and not the picture itself.
    func isCaption(_ index: Int, _ survey: PageSurvey) -> Bool {
        let element = self[index]
        if element.name == "figcaption" { return true }
        guard survey[index].pictures == 0, (1...Self.longestCaption).contains(survey[index].letters) else {
            return false
        }
        let isBesidePicture = self[element.parent].name == "figure" && survey[element.parent].pictures > 0
        if isBesidePicture, ["div", "span", "p", "small"].contains(element.name) { return true }
        return element.name != "caption" && element.namingWords.contains { $0.hasSuffix("caption") }
    }
}
