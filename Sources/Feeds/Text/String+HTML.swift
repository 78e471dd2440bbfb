extension String {
    /// The elements that part the words on either side of them.
    private static let breakingElements: Set<String> = [
        "article", "blockquote", "br", "dd", "div", "dl", "dt", "figcaption", "figure", "h1", "h2", "h3", "h4", "h5",
        "h6", "hr", "img", "li", "ol", "p", "pre", "section", "table", "td", "th", "tr", "ul",
    ]

    /// HTML that reads as this text, in an element or in a quoted attribute.
    package var escapingHTML: String {
        var html = ""
        for scalar in unicodeScalars {
            switch scalar {
            case "&": html += "&amp;"
            case "<": html += "&lt;"
            case ">": html += "&gt;"
            case "\"": html += "&quot;"
            case "'": html += "&#39;"
            default: html.unicodeScalars.append(scalar)
            }
        }
        return html
    }

    /// The text of this HTML on one line: tags dropped, entities decoded once, spaces collapsed.
    package var strippingHTML: String {
        droppingTags.decodingEntities.collapsingSpaces
    }

    /// The markup gone, with a new line wherever a block began or ended. Entities are left as they are.
    var droppingTags: String {
        var text: [UInt8] = []
        var scanner = TagScanner(self)
        while let token = scanner.next() {
            switch token {
            case .text(let bytes): text += bytes
            case .tag(let name) where Self.breakingElements.contains(name): text.append(UInt8(ascii: "\n"))
            case .tag: break
            }
        }
        return String(decoding: text, as: UTF8.self)
    }
}
