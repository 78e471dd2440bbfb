/// The groups of links inside an article that lead round the site, and the headings that introduce them.
struct LinkLists {
    private static let groups: Set<String> = ["div", "section", "header", "ul", "ol", "dl", "table", "article"]

    let tree: HTMLTree
    let survey: PageSurvey

    func elements(under root: Int) -> [Int] {
        tree.subtree(root).dropFirst().filter { index in
            isHoverCard(index) || isMenu(index) && survey[index].prose * 2 < survey[root].prose
        }
    }

    /// The headings among these paragraphs that had nothing under them but links, which have been left out.
    func bareHeadings(among paragraphs: [Paragraph]) -> [Paragraph] {
        zip(paragraphs, paragraphs.dropFirst()).filter(isBare).map(\.0)
    }

    private func isBare(_ heading: Paragraph, before next: Paragraph) -> Bool {
        guard let level = heading.headingLevel, let end = heading.textNodes.last else { return false }
        let gap = end + 1..<next.start
        let lostLinks = gap.filter { tree[$0].isLink && !tree.subtree($0).contains(next.start) }
        let box = tree.subtree(tree[heading.block].parent)
        if !box.contains(next.start), lostLinks.contains(where: box.contains) { return true }

        let endsSection = next.headingLevel.map { $0 <= level } == true
        let hasPicture = gap.contains { tree[$0].name == "img" && !survey.isLeftOut[$0] }
        return endsSection && !lostLinks.isEmpty && !hasPicture
    }

    private func isMenu(_ index: Int) -> Bool {
        let measure = survey[index]
        guard Self.groups.contains(tree[index].name), measure.quoted * 2 <= measure.letters else { return false }
        // A list that the author made cites other sites, whereas a menu links to its own site.
        let isList = ["ul", "ol", "dl"].contains(tree[index].name)
        if isList, measure.outward * 2 > measure.linked, survey[tree[index].parent].prose > 0 { return false }
        return measure.isMostlyLinks && measure.prose < measure.linked / 2
    }

    /// A picture with several links in the middle of a sentence is shown only while the pointer rests on a word.
    private func isHoverCard(_ index: Int) -> Bool {
        let isCard = { (index: Int) in
            let measure = survey[index]
            return tree[index].name == "span" && measure.links >= 3 && measure.pictures > 0
                && measure.linked * 10 > measure.letters * 9
        }
        return isCard(index) && !tree.children(of: index).contains(where: isCard)
    }
}
