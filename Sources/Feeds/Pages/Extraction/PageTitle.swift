import FoundationEssentials

/// A page's headline, told from the site's name by where the page's several titles agree.
struct PageTitle {
    private static let largestHeading: Int = 24
    private static let separators: [String] = [" | ", " - ", " – ", " — ", " · ", " :: ", " » "]

    let text: String?
    /// The node of the heading that shows the headline, if one does.
    let heading: Int?

    init(of tree: HTMLTree) {
        let tab = tree.nodes.firstIndex { $0.name == "title" }.flatMap { tree.text(of: $0).nonEmpty }
        let stated = [tree.metadata("og:title"), tree.metadata("twitter:title"), tab].compactMap { $0 }
        let statedWords = stated.map(Self.words)
        let site = tree.metadata("og:site_name")

        var best: (index: Int, likeness: Double)?
        var firstTopHeading: Int?
        for (index, node) in tree.nodes.enumerated() where node.descendantCount <= Self.largestHeading {
            guard let level = node.headingLevel, level <= 3, node.display != .unseen else { continue }
            guard let text = tree.text(of: index).nonEmpty, text != site else { continue }
            if level == 1 { firstTopHeading = firstTopHeading ?? index }
            let words = Self.words(in: text)
            let likeness = (statedWords.map { Self.likeness(words, $0) }.max() ?? 0) + (level == 1 ? 0.1 : 0)
            if likeness > best?.likeness ?? 0.55 { best = (index, likeness) }
        }
        heading = best?.index ?? (stated.isEmpty ? firstTopHeading : nil)
        text = (heading.map(tree.text(of:)) ?? stated.first.map(Self.removingSiteName))?.readable
    }

    private static func words(in text: String) -> Set<Substring> {
        Set(text.prefix(300).lowercased().split { !$0.isLetter && !$0.isNumber })
    }

    /// How alike two sets of words are, from 0, for no word in common, to 1.
    private static func likeness(_ first: Set<Substring>, _ second: Set<Substring>) -> Double {
        2 * Double(first.intersection(second).count) / Double(max(1, first.count + second.count))
    }

    private static func removingSiteName(from title: String) -> String {
        for separator in separators {
            let parts = title.components(separatedBy: separator)
            let headline = parts.dropLast().joined(separator: separator)
            if let last = parts.last, headline.count > last.count { return headline }
        }
        return title
    }
}
