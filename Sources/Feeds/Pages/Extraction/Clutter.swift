/// What a site has put among an article's own paragraphs without marking it: links to its other articles, the date
/// above the text, and the appeals below it.
struct Clutter {
    /// The most letters in a line that labels something, such as "Related:".
    private static let longestLabel: Int = 40
    /// The most letters in a remark of the site's.
    private static let longestRemark: Int = 300
    private static let shortestHeadline: Int = 16
    private static let shortestRepeat: Int = 80
    private static let longestByline: Int = 120
    private static let fileEndings: [String] = [".pdf", ".epub", ".zip", ".gz", ".xz", ".csv", ".mp3", ".mp4"]

    /// The nodes of text to leave out.
    let nodes: Set<Int>

    /// If the text `hasNotes`, a heading at its end is theirs.
    init(among paragraphs: [Paragraph], of tree: HTMLTree, headline: Int?, hasNotes: Bool) {
        let (captions, text) = (paragraphs.filter { $0.kind == .caption }, paragraphs.filter { $0.kind != .caption })
        let flow = Flow(of: text, in: tree)
        var kept = Self.withoutRepeats(text.filter { !Self.isReferral($0, in: tree) }, in: tree)
        kept = Self.withoutPreamble(kept, headline: headline, flow)
        kept = Self.withoutPostscripts(kept, hasNotes: hasNotes, flow)
        kept += Self.withoutRepeats(captions, in: tree)

        let starts = Set(kept.map(\.start))
        nodes = Set(paragraphs.filter { !starts.contains($0.start) }.flatMap(\.textNodes))
    }

    /// Whether the paragraph only points to another of the site's articles, perhaps after a label.
    private static func isReferral(_ paragraph: Paragraph, in tree: HTMLTree) -> Bool {
        let measure = paragraph.measure
        guard paragraph.kind != .setOff, measure.letters <= longestRemark, measure.outward == 0 else { return false }
        let label = paragraph.textBeforeLink.trimmed
        let isLabel = label.letterCount <= longestLabel && [":", "...", "…"].contains(where: label.hasSuffix)
        if isLabel || measure.isMostlyLinks, Wording.referral.opens(paragraph.text) { return true }

        guard paragraph.kind == .plain, measure.linked >= shortestHeadline else { return false }
        let ownWords = measure.letters - measure.linked - (isLabel ? label.letterCount : 0)
        return ownWords <= 3 && !offersFile(paragraph, in: tree)
    }

    private static func offersFile(_ paragraph: Paragraph, in tree: HTMLTree) -> Bool {
        let references = paragraph.textNodes.flatMap {
            tree.ancestors(of: $0).prefix(3).compactMap { tree[$0]["href"] }
        }
        return references.contains { reference in
            fileEndings.contains(where: reference.cut(at: "?").before.lowercased().hasSuffix)
        }
    }

    /// A page repeats a sentence as a pull quote, or for a screen of another size. An author's refrain stays.
    private static func withoutRepeats(_ paragraphs: [Paragraph], in tree: HTMLTree) -> [Paragraph] {
        var parents: [String: Int] = [:]
        return paragraphs.filter { paragraph in
            guard paragraph.kind == .plain || paragraph.kind == .caption, paragraph.measure.letters >= shortestRepeat
            else { return true }
            let parent = tree[paragraph.block].parent
            if let first = parents[paragraph.text] { return first == parent }
            parents[paragraph.text] = parent
            return true
        }
    }

    /// Leaves out the date, the byline, the section's name and the like from above the first paragraph of the text.
    private static func withoutPreamble(_ paragraphs: [Paragraph], headline: Int?, _ flow: Flow) -> [Paragraph] {
        guard let opening = paragraphs.firstIndex(where: { $0.isProse && $0.headingLevel == nil && flow.contains($0) })
        else { return paragraphs }
        let above = paragraphs[..<opening].filter { paragraph in
            if let headline, paragraph.start < headline { return false }
            return paragraph.kind != .plain || flow.contains(paragraph) || paragraph.text.endsSentence
                || paragraph.measure.letters > longestByline
        }
        return above + paragraphs[opening...]
    }

    /// Works back from the end to the author's last paragraph, and never gives up a third of the prose.
    private static func withoutPostscripts(_ paragraphs: [Paragraph], hasNotes: Bool, _ flow: Flow) -> [Paragraph] {
        var kept = paragraphs
        var allowance = paragraphs.reduce(0) { $0 + $1.measure.prose } / 3
        while let last = kept.last, last.measure.prose < allowance {
            guard last.headingLevel == nil ? isPostscript(last, flow) : !hasNotes else { break }
            allowance -= last.measure.prose
            kept.removeLast()
        }
        return kept
    }

    /// Whether the last paragraph is the site's and not the author's.
    private static func isPostscript(_ paragraph: Paragraph, _ flow: Flow) -> Bool {
        let (measure, text) = (paragraph.measure, paragraph.text)
        guard paragraph.kind == .plain, measure.letters - measure.linked <= longestRemark,
            !Wording.amendment.opens(text)
        else { return false }
        if !flow.contains(paragraph) || paragraph.isAside && measure.linked > 0 { return true }
        if text.hasSuffix(":") || text.hasPrefix("©") || text.plainWords.isEmpty { return true }
        // An author may well end by writing about a newsletter, but without a link to it.
        let mayAppeal = measure.linked > 0 || paragraph.isAside
        return mayAppeal ? Wording.appeal.occurs(in: text) : Wording.appeal.opens(text)
    }
}
