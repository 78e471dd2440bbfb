/// Gives each vocabulary one prefix, whichever a publisher chose for it.
enum XMLNamespace {
    static let atom: String = "atom"

    /// The prefixes, keyed by how the namespace's address begins, since versions and closing slashes vary.
    private static let prefixes: KeyValuePairs<String, String> = [
        "www.w3.org/2005/atom": atom,
        "purl.org/atom/ns": atom,
        "purl.org/rss/1.0/modules/content": "content",
        "purl.org/dc/elements": "dc",
        "purl.org/dc/terms": "dcterms",
        "search.yahoo.com/mrss": "media",
        "www.itunes.com/dtds/podcast": "itunes",
        "www.w3.org/1999/02/22-rdf-syntax-ns": "rdf",
        "www.w3.org/1999/xhtml": "",
        "my.netscape.com/rdf/simple": "",
        "backend.userland.com/rss": "",
    ]

    /// The prefix for a namespace, which is empty for RSS and XHTML, and nil for a vocabulary that is not known.
    static func usualPrefix(for address: String) -> String? {
        let name = String(address.trimmed.lowercased().cut(at: ":").after?.dropFirst(2) ?? "")
        if name == "purl.org/rss/1.0/" { return "" }
        return prefixes.first { name.hasPrefix($0.key) }?.value
    }
}
