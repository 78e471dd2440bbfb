import FoundationEssentials

extension HTMLTree {
    /// Browsers look at 1,024 bytes, and then start again if a declaration turns up later.
    private static let charsetSearchLength: Int = 16_384

    /// Parses a whole page, in whichever character set it has.
    init(page data: Data, contentType: String?) {
        let declared = Self.declaredCharset(in: data)
        self.init(
            String(decoding: data.prefix(HTMLLimit.mostBytes), contentType: contentType, declaredCharset: declared))
        if data.count > HTMLLimit.mostBytes { exceededLimit = .size }
    }

    /// What the page's relative links resolve against. A page from a file may still say where it was published.
    func base(at address: WebAddress?) -> WebAddress? {
        let canonical = nodes.first { $0.name == "link" && $0.tokens(of: "rel").contains("canonical") }
        let page = address ?? (canonical?["href"] ?? metadata("og:url")).flatMap { WebAddress($0) }
        let stated = nodes.first { $0.name == "base" && $0["href"] != nil }?["href"]
        return stated.flatMap { WebAddress(reference: $0, base: page) } ?? page
    }

    /// The content of the first `meta` element with this name or property.
    func metadata(_ name: String) -> String? {
        let node = nodes.first { $0.name == "meta" && ($0["property"] ?? $0["name"])?.lowercased() == name }
        return node?["content"]?.plainLine
    }

    /// Markup is ASCII in any character set that can be declared this way, so the opening is read as if it were UTF-8.
    private static func declaredCharset(in data: Data) -> String? {
        let opening = HTMLTree(String(decoding: data.prefix(charsetSearchLength), as: UTF8.self))
        for node in opening.nodes where node.name == "meta" {
            if let charset = node["charset"]?.plainLine { return charset }
            guard node["http-equiv"]?.lowercased() == "content-type" else { continue }
            if let charset = node["content"]?.cut(at: "=").after?.plainLine { return charset }
        }
        return nil
    }
}

extension WebAddress {
    /// Where a link or a picture's source leads. With no base, only one that names its host leads anywhere.
    init?(reference: String, base: WebAddress?) {
        // Browsers ignore line breaks and tabs inside an address.
        let reference = String(reference.trimmed.unicodeScalars.filter { $0 != "\n" && $0 != "\t" })
        let absolute = reference.hasPrefix("//") ? "https:" + reference : reference
        guard !reference.isEmpty, let address = base?.resolving(reference) ?? WebAddress(absolute) else { return nil }
        self = address
    }
}
