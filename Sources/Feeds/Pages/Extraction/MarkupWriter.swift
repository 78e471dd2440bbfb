/// Writes parts of a page as simple markup whose addresses are absolute.
struct MarkupWriter {
    private static let keptAttributes: [String] = [
        "colspan", "rowspan", "start", "reversed", "value", "role",
        // MathML
        "display", "alttext", "encoding", "linethickness", "open", "close", "separators",
    ]
    private static let embeds: Set<String> = ["audio", "embed", "iframe", "object", "video"]
    /// These have no text of their own to read, but say something about the text beside them.
    private static let annotations: Set<String> = ["annotation", "rp", "rt"]
    /// A page that loads its embeds lazily keeps the real address in one of the first two.
    private static let sources: [String] = ["data-src", "data-lazy-src", "src", "data"]

    let tree: HTMLTree
    let base: WebAddress?
    /// The elements that are written under another name than their own.
    var names: [Int: String] = [:]

    func html(of root: Int, omitting omitted: Set<Int> = []) -> String {
        var html = ""
        var walk = HTMLWalk(tree, from: root, revealing: Self.isKeptUnseen)
        while let step = walk.next() {
            switch step {
            case .text(let index):
                if !omitted.contains(index) { html += text(of: index) }
            case .open(let index) where index != root && omitted.contains(index):
                if tree[index].display == .block { html += "<div></div>" }  // It still parts the text around it.
                walk.skipElement()
            case .open(let index):
                html += name(of: index, root: root).map { openingTag($0, of: tree[index]) } ?? ""
            case .close(let index):
                if let name = name(of: index, root: root), !HTMLNames.void.contains(name) { html += "</\(name)>" }
            }
        }
        return html
    }

    private static func isKeptUnseen(_ element: HTMLNode) -> Bool {
        !element.isHidden && (embeds.contains(element.name) || annotations.contains(element.name) || element.holdsTeX)
    }

    /// Nothing is escaped in the script that holds a formula, so there a space keeps "<" from beginning a tag.
    private func text(of index: Int) -> String {
        let text = tree[index].text
        return tree[tree[index].parent].holdsTeX ? text.pieces(between: "<").joined(separator: "< ") : text.escapingHTML
    }

    /// The tag to write for an element, or nil if the element adds nothing to its content.
    private func name(of index: Int, root: Int) -> String? {
        let element = tree[index]
        switch names[index] ?? element.name {
        case "html", "body", "form": return "div"
        case "td" where index == root, "th" where index == root: return "div"
        case "source": return Self.embeds.contains(tree[element.parent].name) ? "source" : nil
        case "span": return element.preservesLines ? "span" : nil
        case "head", "font", "noscript", "picture", "meta", "link", "base", "input", "wbr", "param": return nil
        case let name:
            // MathML may have a prefix.
            let local = name.hasPrefix("m:") || name.hasPrefix("mml:") ? name.cut(at: ":").after ?? name : name
            return local.utf8.allSatisfy(\.isAlphanumeric) ? local : nil
        }
    }

    private func openingTag(_ name: String, of element: HTMLNode) -> String {
        var attributes: [(name: String, value: String?)]
        switch name {
        case "a":
            attributes = [("href", element.destination(base: base)?.text)]
        case "img":
            if Document.Picture.isIcon(element) { return element["alt"]?.escapingHTML ?? "" }
            guard let picture = Document.Picture(element, base: base) else { return "" }
            attributes = [
                ("src", picture.address.text), ("alt", picture.alternativeText), ("title", element["title"]),
                ("width", picture.width?.description), ("height", picture.height?.description),
                ("class", element.showsFormula ? "math" : nil),
            ]
        case "script":
            attributes = [("type", element["type"])]
        case _ where name == "source" || Self.embeds.contains(name):
            let source = Self.sources.compactMap { element[$0].flatMap { WebAddress(reference: $0, base: base) } }.first
            attributes = [(name == "object" ? "data" : "src", source?.text)]
            attributes += ["title", "aria-label", "width", "height"].map { ($0, element[$0]) }
        default:
            attributes = Self.keptAttributes.map { ($0, element[$0]) }
            if element.preservesLines { attributes.append(("style", "white-space: pre-wrap")) }
        }
        let written = attributes.compactMap { name, value in value.map { " \(name)=\"\($0.escapingHTML)\"" } }
        return "<\(name)\(written.joined())>"
    }
}

extension HTMLNode {
    /// Whether a picture is of a formula, whose TeX is then its alternative text.
    fileprivate var showsFormula: Bool {
        namingWords.contains { $0 == "math" || $0 == "latex" || $0 == "tex" }
    }

    fileprivate var preservesLines: Bool {
        guard let style = self["style"]?.utf8.filter({ !$0.isSpace }).map(\.lowercased) else { return false }
        return style.contains(bytesOf: "white-space:pre")
    }
}
