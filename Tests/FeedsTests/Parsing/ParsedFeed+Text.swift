import Feeds
import Foundation

extension ParsedFeed {
    init(text: String, address: String? = nil) throws(FeedError) {
        self = try FeedParser.parse(Data(text.utf8), contentType: nil, address: address.flatMap { WebAddress($0) })
    }
}

extension ParsedItem {
    /// The item of an RSS feed that holds just this.
    static func rss(_ content: String, address: String? = nil) throws -> ParsedItem? {
        try ParsedFeed(text: "<rss><channel><item>\(content)</item></channel></rss>", address: address).items.first
    }

    static func atom(_ content: String) throws -> ParsedItem? {
        try ParsedFeed(text: "<feed xmlns='http://www.w3.org/2005/Atom'><entry>\(content)</entry></feed>").items.first
    }
}
