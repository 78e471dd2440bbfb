/// Finds the element of a page that holds its article.
enum ArticleRoot {
    /// What a part's score is worth to the element that joins it to other parts. An element therefore wins over its
    /// best part only if the rest adds a good share of prose.
    private static let dilution: Double = 0.8
    private static let linkCost: Double = 0.5

    static func find(in tree: HTMLTree, _ survey: PageSurvey, headline: Int?) -> Int {
        widened(densest(in: tree, survey, headline: headline), in: tree, survey)
    }

    private static func densest(in tree: HTMLTree, _ survey: PageSurvey, headline: Int?) -> Int {
        var scores = Array(repeating: 0.0, count: tree.nodes.count)
        var best = (index: HTMLTree.root, score: 0.0)
        let article = headline.flatMap(tree.article(holding:))
        // Going backwards visits each node after all of its descendants.
        for index in tree.nodes.indices.reversed() where survey[index].letters > 0 && tree[index].display != .text {
            let own = survey.ownText[index]
            scores[index] += own.prose > 0 ? Double(own.prose) : -linkCost * Double(own.linked)
            let score = scores[index] * weight(of: index, in: tree, headline: headline, article: article)
            if score > best.score, !tree[index].isPassage { best = (index, score) }

            let parent = tree[index].parent
            let isWhole = tree[index].isPassage || own.prose * 2 > survey[index].prose && own.prose > 0
            let isOnlyPart = survey[index].prose == survey[parent].prose
            scores[parent] += scores[index] * (isWhole || isOnlyPart || scores[index] < 0 ? 1 : dilution)
        }
        return best.index
    }

    /// Advertisements and pictures often cut an article into parts that have the same markup. This takes in all of them.
    private static func widened(_ densest: Int, in tree: HTMLTree, _ survey: PageSurvey) -> Int {
        var root = densest
        var part = densest
        while part != HTMLTree.root, tree[part].name != "article", survey[part].prose * 10 <= survey[root].prose * 11 {
            let parent = tree[part].parent
            let siblings = tree.children(of: parent).filter { $0 != part }
            let alike = siblings.filter { tree[$0].name == "p" || tree[$0].resembles(tree[part]) }
            let added = alike.reduce(0) { $0 + survey[$1].prose }
            let others = survey[parent].letters - survey[part].letters
            if added >= 100, added * 2 > others { root = parent }
            part = parent
        }
        return root
    }

    /// An article comes after its headline, and is likelier to be where the markup says that it is.
    private static func weight(of index: Int, in tree: HTMLTree, headline: Int?, article: Int?) -> Double {
        if tree[index].isDeclaredBody { return 2 }
        if let headline, tree.subtree(index).upperBound <= headline { return 0.5 }
        if let article, !tree.subtree(article).contains(index) { return 0.6 }
        return 1
    }
}

extension HTMLNode {
    private static let passages: Set<String> = [
        "p", "pre", "blockquote", "ul", "ol", "li", "dl", "dt", "dd", "figure", "figcaption",
    ]

    /// Whether this is something that an article is made of, as opposed to something that holds one.
    fileprivate var isPassage: Bool {
        Self.passages.contains(name) || headingLevel != nil
    }

    fileprivate func resembles(_ other: HTMLNode) -> Bool {
        name == other.name && tokens(of: "class").first == other.tokens(of: "class").first
            && (self["class"] != nil || name == "section")
    }
}
