import FoundationEssentials

// These read what a channel and an item state in the same way.
extension XMLElement {
    typealias Link = (text: String, element: XMLElement)

    /// The link to the web page, rather than to the feed, its comments or another format.
    var pageLink: Link? {
        let links = children(named: "link")
        for link in links where link["href"] == nil {
            if let text = link.text.trimmed.nonEmpty { return (text.decodingAmpersands, link) }
        }
        let alternates = links.filter { $0["href"] != nil && $0.relation == "alternate" }
        let page = alternates.first { $0["type"]?.lowercased().contains("html") ?? true } ?? alternates.first
        return page.flatMap(\.asLink)
    }

    /// The link to the page of comments. Some publishers give their number instead, or a feed of them.
    var commentsLink: Link? {
        first(of: ["comments", "link"]) { child in
            guard child.name == "comments" else {
                return child.relation == "replies" && child["type"]?.contains("html") == true ? child.asLink : nil
            }
            let text = child.text.trimmed
            return text.contains(ascii: "/") ? (text.decodingAmpersands, child) : nil
        }
    }

    /// Every author's name, joined by commas.
    var authors: String? {
        for name in ["dc:creator", "author", "itunes:author", "dc:author"] {
            let people = children(named: name).compactMap(\.personName).distinct(by: \.self)
            if !people.isEmpty { return people.joined(separator: ", ") }
        }
        return nil
    }

    /// What an Atom link leads to. The registry's long form ends in the short one.
    var relation: String {
        self["rel"]?.lowercased().pieces(between: "/").last ?? "alternate"
    }

    func link(related relation: String) -> Link? {
        first(of: ["link"]) { $0.relation == relation ? $0.asLink : nil }
    }

    private var asLink: Link? {
        self["href"].map { ($0.decodingAmpersands, self) }
    }

    /// RSS asks for "address (name)", and mail programs taught "name <address>".
    private var personName: String? {
        guard children.isEmpty else { return first(of: ["name", "email"]) { FeedText.unlabelled($0.text).line } }
        guard let person = FeedText.unlabelled(text).line else { return nil }
        if case (let address, let name?) = person.cut(at: "("), address.contains("@"), name.hasSuffix(")") {
            return String(name.dropLast()).plainLine ?? address.plainLine
        }
        if case (let name, let address?) = person.cut(at: "<"), address.contains("@") {
            return name.plainLine ?? person
        }
        return person
    }
}

extension String {
    /// Mends a link that was escaped twice, or escaped inside CDATA.
    fileprivate var decodingAmpersands: String {
        guard contains(ascii: ";") else { return self }
        return ["&amp;", "&#038;", "&#38;"].reduce(self) { $0.replacing($1, with: "&") }
    }
}

// These read an element's text, in whichever way the feed has marked it up.
extension XMLElement {
    /// The element read as a title or a name, on one line.
    var headline: String? {
        feedText(unlabelled: FeedText.unlabelled)?.line
    }

    /// The element read as a summary or a body, or nil when it is blank or not text.
    var prose: FeedText? {
        let prose = feedText { text in
            if name == "media:description" { return .plain(text) }
            return children.isEmpty ? .body(unlabelled: text) : .html(text)
        }
        return prose?.html == nil ? nil : prose
    }

    private func feedText(unlabelled: (String) -> FeedText) -> FeedText? {
        let type = self["type"]?.lowercased().cut(at: ";").before
        // Atom 0.3 says how the text is encoded in an attribute of its own, apart from the type.
        let mode = self["mode"]?.lowercased()
        let hasElements = !children.isEmpty
        var content: String { mode == "base64" ? text.decodingBase64 : text }

        switch type {
        case "xhtml", "application/xhtml+xml", "application/xml", "text/xml":
            return hasElements ? .html(innerHTML(escapingText: true)) : .html(xhtml(fromText: content, mode: mode))
        case "html", "text/html":
            return hasElements ? .html(innerHTML(escapingText: mode == "xml")) : .body(labelledHTML: content)
        case "text", "plain", "text/plain", "text/markdown", nil:
            guard isAtom || type != nil else { return unlabelled(innerHTML(escapingText: false)) }
            if hasElements { return .html(innerHTML(escapingText: true)) }
            return type == nil && name != "title" && Self.hasEndTag(content) ? .html(content) : .plain(content)
        default:
            return isAtom && name == "content" ? nil : unlabelled(innerHTML(escapingText: false))
        }
    }

    /// XHTML with no elements is plain text, unless it was escaped as HTML is.
    private func xhtml(fromText text: String, mode: String?) -> String {
        mode == "escaped" || mode == "base64" || Self.hasEndTag(text) ? text : text.escapingHTML
    }

    private static func hasEndTag(_ text: String) -> Bool {
        var reader = ByteReader(text)
        reader.skip(past: "</")
        return reader.readXMLName().map { HTMLNames.all.contains($0.lowercased()) } ?? false
    }
}

extension String {
    fileprivate var decodingBase64: String {
        guard let data = Data(base64Encoded: self, options: .ignoreUnknownCharacters) else { return self }
        return String(decoding: data, contentType: nil, declaredCharset: nil)
    }
}
