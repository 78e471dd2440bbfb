import FoundationEssentials

/// Why some bytes could not be read as a feed or as a list of feeds.
public struct FeedError: Error, Hashable, Sendable {
    /// A sentence that says what the bytes are instead, or which limit they pass.
    public var message: String
    /// Whether the bytes are a web page, which may name its feed and so is worth a second look.
    public var isWebPage: Bool

    package init(message: String, isWebPage: Bool = false) {
        self.message = message
        self.isWebPage = isWebPage
    }
}

extension FeedError {
    static let damagedXML: FeedError = FeedError(message: "Its XML is damaged beyond repair.")

    init(_ limit: ParsingLimit) {
        self.init(message: limit.message)
    }

    /// `wanted` is what the bytes should have been, such as "a feed".
    init(found root: XMLInput.Root, in source: XMLInput, wanted: String) {
        let kind =
            switch root {
            case .webPage: "a web page"
            case .other("opml"): "an OPML list of subscriptions"
            case .other("urlset"), .other("sitemapindex"): "a sitemap"
            case .other("rss"), .other("feed"), .other("rdf:rdf"): "a feed"
            case .other(let name): "an XML document that begins with <\(name.prefix(40))>"
            case .found, .missing: source.bytes.allSatisfy(\.isSpace) ? "empty" : "plain text"
            }
        self.init(message: "It is \(kind), not \(wanted).", isWebPage: root == .webPage)
    }

    /// Fails unless the bytes begin as a well-known binary format does.
    init?(binary data: Data, wanted: String) {
        guard let signature = FileSignature(of: data) else { return nil }
        let kind =
            switch signature {
            case .gzip: "a gzip archive"
            case .zip: "a zip archive"
            case .pdf: "a PDF document"
            case .picture: "a picture"
            case .mp3: "a sound recording"
            case .sqlite: "a database"
            }
        self.init(message: "It is \(kind), not \(wanted).")
    }
}
