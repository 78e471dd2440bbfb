/// The element of a page that holds its article.
struct ArticleBody {
    private static let keptAttributes: [String] = ["colspan", "rowspan", "start", "reversed", "value", "role"]
    private static let groups: Set<String> = ["div", "section", "header", "ul", "ol", "dl", "table", "article"]
    /// What a part's score is worth to the element that joins it to other parts. An element therefore wins over its
    /// best part only if the rest adds a good share of prose.
    private static let dilution: Double = 0.8
    private static let linkCost: Double = 0.5

    let root: Int
    private let tree: HTMLTree
    private let survey: PageSurvey
    private let headline: Int?

    init(_ survey: PageSurvey, of tree: HTMLTree, headline: Int?) {
        self.tree = tree
        self.survey = survey
        self.headline = headline
        root = Self.widened(Self.densest(in: tree, survey), in: tree, survey)
    }

    private static func densest(in tree: HTMLTree, _ survey: PageSurvey) -> Int {
        var scores = Array(repeating: 0.0, count: tree.nodes.count)
        var best = (index: HTMLTree.root, score: 0.0)
        // Going backwards visits each node after all of its descendants.
        for index in tree.nodes.indices.reversed() where survey[index].letters > 0 && tree[index].display != .text {
            let own = survey.ownText[index]
            scores[index] += own.prose > 0 ? Double(own.prose) : -linkCost * Double(own.linked)
            if scores[index] > best.score, !tree[index].isPassage { best = (index, scores[index]) }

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

    /// The article as simple markup, with absolute addresses and without what has strayed into it.
    func html(base: WebAddress?) -> String {
        var html = ""
        let end = endOfText
        var walk = HTMLWalk(tree, from: root)
        while let step = walk.next() {
            switch step {
            case .text(let index):
                html += tree[index].text.escapingHTML
            case .open(let index) where index != root && (isStray(index) || isDangling(index, end: end)):
                if tree[index].display == .block { html += "<div></div>" }  // It still parts the text around it.
                walk.skipElement()
            case .open(let index):
                html += openingTag(of: index, base: base)
            case .close(let index):
                if let name = name(of: index), !HTMLNames.void.contains(name) { html += "</\(name)>" }
            }
        }
        return html
    }

    /// The last node with text that is not a heading's.
    private var endOfText: Int {
        var end = root
        var walk = HTMLWalk(tree, from: root)
        while let step = walk.next() {
            switch step {
            case .open(let index) where index != root && (isStray(index) || tree[index].headingLevel != nil):
                walk.skipElement()
            case .text(let index) where survey[index].letters > 0: end = index
            default: break
            }
        }
        return end
    }

    /// A heading at the end introduced something that has been left out.
    private func isDangling(_ index: Int, end: Int) -> Bool {
        index > end && tree[index].headingLevel != nil
    }

    private func isStray(_ index: Int) -> Bool {
        if survey.isLeftOut[index] || index == headline { return true }
        let measure = survey[index]
        guard Self.groups.contains(tree[index].name), measure.prose * 2 < survey[root].prose else { return false }
        // A list that the author made cites other sites, whereas a menu links to its own site.
        let isList = ["ul", "ol", "dl"].contains(tree[index].name)
        if isList, measure.outward * 2 > measure.linked, survey[tree[index].parent].prose > 0 { return false }
        return measure.isMostlyLinks && measure.prose < measure.linked / 2
    }

    /// The tag to write for an element, or nil if the element adds nothing to its content.
    private func name(of index: Int) -> String? {
        switch tree[index].name {
        case "html", "body", "form": "div"
        case "td" where index == root, "th" where index == root: "div"
        case "head", "span", "font", "noscript", "picture", "source", "meta", "link", "base", "input", "wbr": nil
        case let name: name.utf8.allSatisfy(\.isAlphanumeric) ? name : nil
        }
    }

    private func openingTag(of index: Int, base: WebAddress?) -> String {
        guard let name = name(of: index) else { return "" }
        let element = tree[index]
        var attributes = Self.keptAttributes.map { ($0, element[$0]) }
        if name == "a" {
            attributes = [("href", element.destination(base: base)?.text)]
        } else if name == "img" {
            if Document.Picture.isIcon(element) { return element["alt"]?.escapingHTML ?? "" }
            guard let picture = Document.Picture(element, base: base) else { return "" }
            attributes = [
                ("src", picture.address.text), ("alt", picture.alternativeText),
                ("width", picture.width?.description), ("height", picture.height?.description),
            ]
        }
        let written = attributes.compactMap { name, value in value.map { " \(name)=\"\($0.escapingHTML)\"" } }
        return "<\(name)\(written.joined())>"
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
