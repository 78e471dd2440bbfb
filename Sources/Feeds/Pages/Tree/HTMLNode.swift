/// An element or a piece of text.
struct HTMLNode: Sendable {
    enum Display: Sendable {
        case text
        case inline
        case block
        /// An element that is hidden or not for reading, such as a script or a button.
        case unseen
    }

    private static let blockElements: Set<String> = [
        "address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "dir", "div", "dl",
        "dt", "fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header",
        "hgroup", "hr", "html", "legend", "li", "main", "menu", "nav", "ol", "p", "pre", "search", "section",
        "summary", "table", "tbody", "td", "tfoot", "th", "thead", "tr", "ul",
    ]
    // The head is not among these, because libxml2 leaves HTML5 elements in it when no body tag comes first.
    private static let unseenElements: Set<String> = [
        "annotation", "audio", "button", "canvas", "datalist", "dialog", "iframe", "noembed", "noframes", "object",
        "rp", "rt", "script", "select", "style", "svg", "template", "textarea", "title", "video",
    ]

    /// The element's name in lower case, which is empty for text.
    let name: String
    let attributes: [String: String]
    let display: Display
    /// The index of the parent. The root is its own parent.
    let parent: Int
    var text: String = ""
    var descendantCount: Int = 0

    init(element name: String, attributes: [String: String], parent: Int) {
        self.name = name
        self.attributes = attributes
        self.parent = parent
        // Pages hide their whole body until a script has run.
        let isHidden = name != "html" && name != "body" && Self.hides(attributes)
        if isHidden || Self.unseenElements.contains(name) {
            display = .unseen
        } else {
            display = Self.blockElements.contains(name) ? .block : .inline
        }
    }

    init(text: String, parent: Int) {
        name = ""
        attributes = [:]
        display = .text
        self.parent = parent
        self.text = text
    }

    var headingLevel: Int? {
        guard name.utf8.count == 2, name.hasPrefix("h") else { return nil }
        return Int(name.dropFirst()).flatMap { (1...6).contains($0) ? $0 : nil }
    }

    /// Whether this is a script or a style sheet. A page's description of itself in JSON-LD is neither, nor is a formula.
    var holdsProgram: Bool {
        name == "style" || (name == "script" && self["type"] != "application/ld+json" && !holdsTeX)
    }

    /// Whether this is a formula as MathJax takes it.
    var holdsTeX: Bool {
        name == "script" && self["type"]?.hasPrefix("math/") == true
    }

    /// Whether the element's own attributes hide it.
    var isHidden: Bool {
        Self.hides(attributes)
    }

    subscript(attribute: String) -> String? {
        attributes[attribute]
    }

    /// The words of an attribute such as `class` or `rel`, in lower case.
    func tokens(of attribute: String) -> [String] {
        attributes[attribute]?.lowercased().collapsingSpaces.pieces(between: " ") ?? []
    }

    /// The number that an attribute begins with, as in `width="640px"`. A percentage is not one.
    func number(_ attribute: String) -> Int? {
        guard let value = attributes[attribute]?.trimmed, !value.hasSuffix("%") else { return nil }
        let digits = value.utf8.prefix(while: \.isDigit)
        return digits.count <= 9 ? Int(String(decoding: digits, as: UTF8.self)) : nil
    }

    private static func hides(_ attributes: [String: String]) -> Bool {
        if let hidden = attributes["hidden"], hidden != "until-found" { return true }
        guard let style = attributes["style"] else { return false }
        return style.lowercased().pieces(between: ";").contains { declaration in
            let (property, value) = declaration.cut(at: ":")
            switch property.trimmed {
            case "display": return value?.trimmed.hasPrefix("none") == true
            case "visibility": return value?.trimmed.hasPrefix("hidden") == true
            default: return false
            }
        }
    }
}
