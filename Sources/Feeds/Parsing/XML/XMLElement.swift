/// An element and all that is inside it. As a class, it is cheap to pass over in a search of its parent.
final class XMLElement {
    enum Node {
        case text(String)
        case element(XMLElement)
    }

    /// The name in lower case, with its namespace's usual prefix. RSS, Atom and XHTML have no prefix.
    let name: String
    let isAtom: Bool
    /// The attributes, keyed by their names in lower case.
    let attributes: [String: String]
    var nodes: [Node] = []
    /// Whether the document ended before this element did. It is set only on the root.
    var isCutShort: Bool = false

    var children: [XMLElement] {
        nodes.compactMap { if case .element(let child) = $0 { child } else { nil } }
    }

    /// All the text inside, at any depth.
    var text: String {
        nodes.reduce(into: "") { text, node in
            switch node {
            case .text(let piece): text += piece
            case .element(let child): text += child.text
            }
        }
    }

    init(name: String, isAtom: Bool, attributes: [String: String]) {
        self.name = name
        self.isAtom = isAtom
        self.attributes = attributes
    }

    /// An attribute's value, trimmed, unless it is blank.
    subscript(attribute: String) -> String? {
        attributes[attribute]?.trimmed.nonEmpty
    }

    func children(named name: String) -> [XMLElement] {
        nodes.compactMap { if case .element(let child) = $0, child.name == name { child } else { nil } }
    }

    /// The first value that a child yields, trying the names in turn.
    func first<Value>(of names: [String], _ value: (XMLElement) -> Value?) -> Value? {
        for name in names {
            for case .element(let child) in nodes where child.name == name {
                if let value = value(child) { return value }
            }
        }
        return nil
    }

    /// The element's content as HTML. Its text is escaped unless it is HTML already.
    func innerHTML(escapingText: Bool) -> String {
        nodes.reduce(into: "") { html, node in
            switch node {
            case .text(let text): html += escapingText ? text.escapingHTML : text
            case .element(let child):
                let attributes = child.attributes.sorted { $0.key < $1.key }
                html += "<\(child.name)\(attributes.map { " \($0.key)=\"\($0.value.escapingHTML)\"" }.joined())>"
                html += child.innerHTML(escapingText: escapingText)
                html += HTMLNames.voidInFeeds.contains(child.name) ? "" : "</\(child.name)>"
            }
        }
    }
}
