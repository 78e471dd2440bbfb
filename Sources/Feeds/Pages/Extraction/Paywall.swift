/// Tells the opening of an article that is kept for subscribers from a short article that is whole.
struct Paywall {
    /// An article with this many letters of prose is worth reading, whatever the page says is withheld.
    static let longestTeaser: Int = 900
    private static let longestNotice: Int = 600
    private static let longestRequest: Int = 200
    /// The most nodes in a notice.
    private static let largestNotice: Int = 200
    /// How many paragraphs after the article a notice may come and still be about it.
    private static let reach: Int = 6
    private static let elsewhere: Set<String> = ["nav", "footer", "aside"]

    let tree: HTMLTree
    /// A survey of the page with nothing set aside.
    let whole: PageSurvey

    /// Whether an element asks for a subscription. Sites give the same names to the text that is behind the wall.
    func isNotice(_ index: Int) -> Bool {
        guard isNamedForWall(index), whole[index].letters <= Self.longestNotice,
            tree[index].descendantCount <= Self.largestNotice
        else { return false }
        let text = tree.text(of: index)
        if tree[index].name == "p" { return asksToPay(text) }
        let hasControls = tree.nodes[tree.subtree(index)].contains { $0.name == "button" || $0.name == "form" }
        return whole[index].prose == 0 || hasControls || Wording.offer.occurs(in: text)
    }

    /// Whether the page says, to people or to search engines, that there is more than these paragraphs.
    func withholdsMore(than article: [Paragraph], linkedData: LinkedData) -> Bool {
        guard article.reduce(0, { $0 + $1.measure.prose }) < Self.longestTeaser else { return false }
        if hasNotice(after: article.last { $0.isProse && !asksToPay($0.text) }?.start) { return true }
        guard linkedData.isForSubscribers || tree.metadata("article:content_tier") == "locked" else { return false }

        let words = article.reduce(0) { $0 + $1.text.plainWords.count }
        if let stated = linkedData.wordCount, stated > 0 { return words < stated - stated / 5 }
        return !article.contains { $0.isProse && holders(of: $0).contains(where: isNamedForWall) }
    }

    /// A notice in a menu, in the footer or beside another article is not about this one.
    private func hasNotice(after end: Int?) -> Bool {
        let start = end ?? HTMLTree.root
        let paragraphs = Paragraph.all(under: HTMLTree.root, of: tree, whole) { index in
            index > start && (Self.elsewhere.contains(tree[index].name) || tree[index].purpose == .otherWriting)
        }
        let following = paragraphs.filter { $0.start > start }
        return following.prefix(end == nil ? following.count : Self.reach).contains { paragraph in
            asksToPay(paragraph.text) || holders(of: paragraph).contains(where: isNotice)
        }
    }

    /// The paragraph's block and the few elements round it.
    private func holders(of paragraph: Paragraph) -> [Int] {
        [paragraph.block] + tree.ancestors(of: paragraph.block).prefix(4)
    }

    private func asksToPay(_ text: String) -> Bool {
        guard text.letterCount <= Self.longestRequest else { return false }
        return Wording.offer.occurs(in: text) && Wording.withholding.occurs(in: text)
    }

    private func isNamedForWall(_ index: Int) -> Bool {
        tree[index].display == .block && tree[index].namingWords.contains { $0.hasPrefix("paywall") || $0 == "regwall" }
    }
}
