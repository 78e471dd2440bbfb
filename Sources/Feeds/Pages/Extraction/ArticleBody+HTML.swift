extension ArticleBody {
    private static let keptAttributes: [String] = ["colspan", "rowspan", "start", "reversed", "value", "role"]
    private static let groups: Set<String> = ["div", "section", "header", "ul", "ol", "dl", "table", "article"]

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
