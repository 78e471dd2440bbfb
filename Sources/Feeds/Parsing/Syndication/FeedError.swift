import Foundation

/// Why some bytes could not be read as a feed or as a list of feeds.
public struct FeedError: Error, Hashable, Sendable {
    /// A sentence that says what the bytes are instead, or which limit they pass.
    public var message: String
    /// A page may name its feed, so it is worth a second look.
    public var isWebPage: Bool

    package init(message: String, isWebPage: Bool = false) {
        self.message = message
        self.isWebPage = isWebPage
    }
}

extension FeedError {
    static let damagedXML: FeedError = FeedError(message: "Its XML is damaged beyond repair.")

    private static let signatures: KeyValuePairs<[UInt8], String> = [
        [0x1F, 0x8B]: "a gzip archive", [0x50, 0x4B, 3, 4]: "a zip archive", Array("%PDF-".utf8): "a PDF document",
        [0x89, 0x50, 0x4E, 0x47]: "a picture", [0xFF, 0xD8, 0xFF]: "a picture", Array("GIF8".utf8): "a picture",
        Array("ID3".utf8): "a sound recording", Array("SQLite format".utf8): "a database",
    ]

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

    /// Nil unless the bytes begin as a well-known binary format does.
    init?(binary data: Data, wanted: String) {
        guard let kind = Self.signatures.first(where: { data.starts(with: $0.key) })?.value else { return nil }
        self.init(message: "It is \(kind), not \(wanted).")
    }
}
