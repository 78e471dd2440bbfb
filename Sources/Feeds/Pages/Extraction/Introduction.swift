/// What belongs to an article although it stands between the headline and the element that holds the text.
struct Introduction {
    /// A shorter line under a headline is a subtitle or a byline.
    private static let shortestStandfirst: Int = 100
    /// How many paragraphs after the headline the standfirst may come.
    private static let reach: Int = 12
    /// Paragraphs that begin with this many of the same characters are taken to be the same.
    private static let comparedLength: Int = 40

    /// The standfirst and a recipe's ingredients, in the page's order.
    let elements: [Int]

    /// `text` is the paragraphs under `root`.
    init(between headline: Int?, and root: Int, text: [Paragraph], of tree: HTMLTree, _ survey: PageSurvey) {
        guard let headline, tree.subtree(headline).upperBound <= root else {
            elements = []
            return
        }
        let gap = tree.subtree(headline).upperBound..<root
        let isInGap = { (index: Int) in gap.contains(index) && tree.subtree(index).upperBound <= root }
        let isOutsideGap = { (index: Int) in !tree.subtree(index).overlaps(gap) }
        let openings = Set(text.prefix(5).map { $0.text.prefix(Self.comparedLength) })
        let standfirst = Paragraph.all(under: HTMLTree.root, of: tree, survey, skipping: isOutsideGap)
            .filter { isInGap($0.block) && $0.kind != .caption }
            .prefix(Self.reach)
            .first { Self.isStandfirst($0) && !openings.contains($0.text.prefix(Self.comparedLength)) }
        let ingredients = gap.filter { index in
            isInGap(index) && survey[index].letters > 0 && tree[index].namingWords.contains("ingredients")
        }
        elements = tree.outermost(of: ingredients + [standfirst?.block].compactMap { $0 })
    }

    private static func isStandfirst(_ paragraph: Paragraph) -> Bool {
        let measure = paragraph.measure
        return measure.prose >= shortestStandfirst && paragraph.text.endsSentence
            && measure.linked * 4 < measure.letters
    }
}
