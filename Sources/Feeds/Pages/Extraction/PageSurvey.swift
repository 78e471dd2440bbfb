/// How much text, and of what sort, lies under each node of a page.
struct PageSurvey {
    /// The amounts of text under a node, counted in letters.
    struct Measure {
        var letters: Int = 0
        var linked: Int = 0
        /// The part of `linked` that leads to other sites.
        var outward: Int = 0
        /// The letters that are in sentences and outside links.
        var prose: Int = 0
        /// The letters that are in block quotations.
        var quoted: Int = 0
        /// The number of links. The same goes for `pictures`.
        var links: Int = 0
        var pictures: Int = 0

        var isMostlyLinks: Bool { linked * 2 > letters }

        static func += (total: inout Measure, part: Measure) {
            total.letters += part.letters
            total.linked += part.linked
            total.outward += part.outward
            total.prose += part.prose
            total.quoted += part.quoted
            total.links += part.links
            total.pictures += part.pictures
        }
    }

    /// Text this long is prose even with no full stop.
    private static let longLine: Int = 80
    private static let shortestSentence: Int = 20

    /// Whether each node is out of sight or set aside, itself or with an ancestor.
    let isLeftOut: [Bool]
    /// For each block, the text that is in no block further in.
    private(set) var ownText: [Measure]
    private var totals: [Measure]

    init(_ tree: HTMLTree, without boilerplate: Set<Int> = [], base: WebAddress? = nil) {
        var isLeftOut = Array(repeating: true, count: tree.nodes.count)
        ownText = Array(repeating: Measure(), count: tree.nodes.count)
        totals = ownText
        var blocks: [(index: Int, hasSentence: Bool)] = []
        var openLinksLeave: [Bool] = []
        var walk = HTMLWalk(tree)
        while let step = walk.next() {
            switch step {
            case .open(let index) where boilerplate.contains(index):
                walk.skipElement()
            case .open(let index):
                isLeftOut[index] = false
                if tree[index].display == .block { blocks.append((index, tree[index].name == "pre")) }
                if tree[index].isLink { openLinksLeave.append(tree[index].leavesSite(at: base)) }
                totals[index] = Measure(links: tree[index].isLink ? 1 : 0, pictures: tree[index].name == "img" ? 1 : 0)
            case .text(let index):
                isLeftOut[index] = false
                let letters = tree[index].text.letterCount
                guard letters > 0, let block = blocks.last else { continue }
                let linked = openLinksLeave.isEmpty ? 0 : letters
                totals[index] = Measure(
                    letters: letters, linked: linked, outward: openLinksLeave.last == true ? linked : 0)
                ownText[block.index] += totals[index]
                if linked == 0, tree[index].text.endsSentence { blocks[blocks.count - 1].hasSentence = true }
            case .close(let index):
                if tree[index].isLink { openLinksLeave.removeLast() }
                guard tree[index].display == .block, let block = blocks.popLast() else { continue }
                ownText[index].prose = Self.prose(in: ownText[index], hasSentence: block.hasSentence)
                totals[index].prose = ownText[index].prose
            }
        }
        for index in tree.nodes.indices.dropFirst().reversed() {
            if tree[index].name == "blockquote" { totals[index].quoted = totals[index].letters }
            let total = totals[index]
            totals[tree[index].parent] += total
        }
        self.isLeftOut = isLeftOut
    }

    subscript(index: Int) -> Measure {
        totals[index]
    }

    static func prose(in text: Measure, hasSentence: Bool) -> Int {
        let unlinked = text.letters - text.linked
        return unlinked >= (hasSentence ? shortestSentence : longLine) && unlinked * 3 >= text.letters ? unlinked : 0
    }
}

extension HTMLNode {
    var isLink: Bool { name == "a" && self["href"] != nil }

    fileprivate func leavesSite(at base: WebAddress?) -> Bool {
        guard let host = self["href"].flatMap({ WebAddress($0) })?.host else { return false }
        // Only the last two labels are compared, so that a site's subdomains count as the site.
        return host.pieces(between: ".").suffix(2) != base?.host.pieces(between: ".").suffix(2)
    }
}

extension String {
    /// Spaces do not count, and a character of Chinese, Japanese or Korean says as much as three letters.
    var letterCount: Int {
        var count = 0
        for byte in utf8 where byte > 0x20 && (byte < 0x80 || byte >= 0xC0) {
            count += byte >= 0xE3 ? 3 : 1
        }
        return count
    }

    var endsSentence: Bool {
        let last = unicodeScalars.last { !$0.properties.isWhitespace && !"\"'”“’»«)」".unicodeScalars.contains($0) }
        return last.map(".!?:…。！？؟।".unicodeScalars.contains) == true
    }
}
