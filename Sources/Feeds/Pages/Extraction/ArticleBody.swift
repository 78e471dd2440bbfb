/// The parts of a page that make its article: the introduction, the text without what has strayed into it, and the notes.
struct ArticleBody {
    /// The paragraphs of the text, including any clutter.
    let paragraphs: [Paragraph]
    /// The letters of prose in the introduction and the text.
    let length: Int
    /// The letters of any kind on the page, outside its boilerplate.
    let lettersOnPage: Int

    private let introduction: [Int]
    private let root: Int
    /// The footnotes that the text would be without.
    private let notes: [Int]
    private let omitted: Set<Int>
    private let writer: MarkupWriter

    /// `whole` is a survey of the page with nothing set aside.
    init(of tree: HTMLTree, whole: PageSurvey, headline: Int?, base: WebAddress?) {
        var omitted = Boilerplate(of: tree, whole: whole, headline: headline).nodes
        let survey = PageSurvey(tree, without: omitted, base: base)
        root = ArticleRoot.find(in: tree, survey, headline: headline)

        let figures = Figures(under: root, of: tree, survey)
        let linkLists = LinkLists(tree: tree, survey: survey)
        omitted.formUnion(figures.orphans + linkLists.elements(under: root) + [headline].compactMap { $0 })
        paragraphs = Paragraph.all(under: root, of: tree, survey, skipping: omitted.contains)

        let footnotes = Footnotes(of: root, in: tree, whole: whole, survey: survey).elements
        let noteNodes = Set(footnotes.flatMap(tree.subtree))
        let shown = Set(paragraphs.flatMap(\.textNodes))
        notes = footnotes.filter { !tree.subtree($0).contains(where: shown.contains) }

        let text = paragraphs.filter { !noteNodes.contains($0.start) }
        omitted.formUnion(Clutter(among: text, of: tree, headline: headline, hasNotes: !footnotes.isEmpty).nodes)
        let remaining = paragraphs.filter { !omitted.contains($0.start) }
        self.omitted = omitted.union(linkLists.bareHeadings(among: remaining).flatMap(\.textNodes))

        introduction = Introduction(between: headline, and: root, text: paragraphs, of: tree, survey).elements
        length = (introduction + [root]).reduce(0) { $0 + survey[$1].prose }
        lettersOnPage = survey[HTMLTree.root].letters
        writer = MarkupWriter(tree: tree, base: base, names: figures.names)
    }

    var introductionHTML: String {
        introduction.map { writer.html(of: $0, omitting: omitted) }.joined()
    }

    /// The text, and then the notes.
    var html: String {
        writer.html(of: root, omitting: omitted) + notes.map { writer.html(of: $0) }.joined()
    }
}
