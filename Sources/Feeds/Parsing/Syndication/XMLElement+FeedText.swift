import FoundationEssentials

extension XMLElement {
    /// The element read as a title or a name, on one line.
    var headline: String? {
        feedText(unlabelled: FeedText.unlabelled)?.line
    }

    /// The element read as a summary or a body, or nil when it is blank or not text.
    var prose: FeedText? {
        guard let prose = feedText(unlabelled: name == "media:description" ? FeedText.plain : FeedText.html),
            prose.html != nil
        else { return nil }
        return prose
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
            return .html(hasElements ? innerHTML(escapingText: mode == "xml") : content)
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
