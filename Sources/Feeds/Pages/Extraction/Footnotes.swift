/// The notes that an article's text refers to, wherever on the page they are.
struct Footnotes {
    private static let longestMark: Int = 6
    private static let longestNote: Int = 3000
    private static let noteWords: Set<String> = ["footnote", "footnotes", "endnote", "endnotes"]

    /// The notes, or the lists that hold them, in the page's order. None is inside another.
    let elements: [Int]

    /// `whole` is a survey of the page with nothing set aside, since notes are often in an `aside` or a `footer`.
    init(of root: Int, in tree: HTMLTree, whole: PageSurvey, survey: PageSurvey) {
        var marks: [String: Int] = [:]
        for index in tree.subtree(root) where tree[index].name == "a" && !survey.isLeftOut[index] {
            guard whole[index].letters <= Self.longestMark, Self.isMark(index, in: tree),
                let fragment = tree[index]["href"]?.cut(at: "#").after?.percentDecoded.nonEmpty
            else { continue }
            marks[fragment] = marks[fragment] ?? index
        }

        let article = tree.article(holding: root) ?? tree[root].parent
        var found: Set<Int> = []
        for index in root + 1..<tree.nodes.count where !whole.isLeftOut[index] && tree[index].display != .text {
            if tree.subtree(article).contains(index), Self.isNamedAsNotes(tree[index]) { found.insert(index) }
            // A note's link back to its mark leads up the page.
            guard let name = tree[index]["id"] ?? tree[index]["name"], let mark = marks[name], mark < index,
                let note = Self.note(at: index, in: tree), note > mark, whole[note].letters <= Self.longestNote
            else { continue }
            found.insert(tree[note].name == "li" ? tree[note].parent : note)
        }
        elements = tree.outermost(of: found.filter { $0 > root })
    }

    /// A mark is raised, bracketed or named as one, which a link to the comments that shows their number is not.
    private static func isMark(_ anchor: Int, in tree: HTMLTree) -> Bool {
        let element = tree[anchor]
        guard element.descendantCount <= longestMark else { return false }
        if tree[element.parent].name == "sup" || element["role"] == "doc-noteref" { return true }
        if tree.nodes[tree.subtree(anchor)].contains(where: { $0.name == "sup" }) { return true }
        let fragment = element["href"]?.cut(at: "#").after?.lowercased() ?? ""
        return ["fn", "footnote", "note", "_ftn"].contains(where: fragment.hasPrefix)
            || tree.text(of: anchor).first.map("[*†‡".contains) == true
    }

    private static func note(at target: Int, in tree: HTMLTree) -> Int? {
        let note = ([target] + tree.ancestors(of: target).prefix(4)).first { tree[$0].display == .block }
        return note.flatMap { tree[$0].purpose == .otherWriting ? nil : $0 }
    }

    private static func isNamedAsNotes(_ element: HTMLNode) -> Bool {
        guard element.display == .block else { return false }
        return element["role"] == "doc-endnotes" || element["role"] == "doc-footnote"
            || element.tokens(of: "class").contains(where: noteWords.contains)
    }
}
