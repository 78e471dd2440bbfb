import FoundationEssentials

/// The one way in for RSS, Atom and JSON Feed. It may be used from any thread.
public enum FeedParser {
    /// The most bytes that a feed or a list of feeds may have.
    public static let sizeLimit: Int = ParsingLimit.mostBytes

    /// The bytes decide the format. `contentType` only helps with the character set, and `address` with relative links.
    public static func parse(_ data: Data, contentType: String? = nil, address: WebAddress? = nil) throws(FeedError)
        -> ParsedFeed
    {
        if let error = FeedError(binary: data, wanted: "a feed") { throw error }
        let source = try XMLInput.read(data, contentType: contentType)
        if let start = source.isJSON ? 0 : source.jsonFeedAfterJunk {
            return try JSONFeed(Array(source.bytes[start...])).parsed(address: address)
        }
        let root = try source.element(named: ["rss", "feed", "rdf", "channel"], wanted: "a feed")
        return try XMLFeed(root: root, address: address).parsed()
    }
}

extension XMLInput {
    /// Whether the text opens a JSON object or an array of them, rather than a line such as "[warning]".
    var isJSON: Bool {
        let opening = String(utf8: bytes.lazy.filter { !$0.isSpace }.prefix(2))
        return ["{\"", "{}", "[{", "[]", "[\""].contains(opening)
    }

    /// Where a JSON Feed begins, if a server printed a warning before it. It opens with its version.
    fileprivate var jsonFeedAfterJunk: Int? {
        let opening = bytes.prefix(4096)
        guard let start = opening.firstIndex(of: UInt8(ascii: "{")) else { return nil }
        let junk = String(utf8: opening[..<start]).lowercased()
        guard !["<html", "<rss", "<feed", "<rdf", "<?xml"].contains(where: { junk.contains($0) }) else { return nil }
        return String(utf8: opening[start...].prefix(100)).contains("jsonfeed.org") ? start : nil
    }

    static func read(_ data: Data, contentType: String?) throws(FeedError) -> XMLInput {
        do {
            return try XMLInput(data, contentType: contentType)
        } catch {
            throw FeedError(error)
        }
    }

    /// The root element, which must have one of these names.
    func element(named names: Set<String>, wanted: String) throws(FeedError) -> XMLElement {
        let root = root(named: names)
        guard case .found(let position) = root else { throw FeedError(found: root, in: self, wanted: wanted) }
        let document: MendedDocument
        do {
            document = try XMLMender.mend(self, from: position)
        } catch {
            throw FeedError(error)
        }
        guard let element = XMLTreeBuilder.root(of: document.bytes) else { throw .damagedXML }
        element.isCutShort = document.wasCutShort
        return element
    }
}
