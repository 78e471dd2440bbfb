import Feeds

/// An item of a fetched feed, ready to be stored but for its identity.
struct FetchedItem: Sendable {
    private static let titleLength: Int = 80

    let indexed: IndexedArticle
    private(set) var fingerprint: Fingerprint
    /// The identity of the page that it links to, unless that is just the publisher's home page.
    let page: String?

    var isDated: Bool { fingerprint.date != nil }
    var hasIDOrPage: Bool { fingerprint.guid != nil || page != nil }
    var hasText: Bool { indexed.article.summary != nil || indexed.article.body != nil }

    init(_ item: ParsedItem, home: String?) {
        let article = Article(
            id: "", title: item.title ?? Self.title(for: item), link: item.link, source: "", author: item.author,
            date: item.date, summary: item.summary, body: item.body, bodySource: item.bodySource,
            base: item.base == item.link ? nil : item.base,
            picture: item.picture, enclosures: item.enclosures, comments: item.comments)
        indexed = IndexedArticle(article)
        fingerprint = Fingerprint(article, guid: item.guid)
        let identity = item.link?.articleIdentity
        page = identity == home ? nil : identity
    }

    init(imported item: ParsedItem, home: String?) {
        self.init(item, home: home)
        fingerprint.details = 0
    }

    /// The items in the feed's order, without repeats.
    static func distinct(in feed: ParsedFeed) -> [FetchedItem] {
        let home = feed.link?.identity
        return feed.items.map { FetchedItem($0, home: home) }.distinct { item in
            // Some feeds list one page once for each section, under an id for each.
            var essence = item.fingerprint
            if item.page != nil { essence.guid = nil }
            return essence
        }
    }

    /// A short post has no title, so its first words stand in.
    private static func title(for item: ParsedItem) -> String {
        guard let text = item.summary ?? item.enclosures.compactMap(\.caption).first ?? item.link?.text else {
            return "Untitled"
        }
        return text.count > titleLength ? text.prefix(titleLength) + "…" : text
    }
}

extension WebAddress {
    /// `#comment-12`, `#v2.1` and `#/posts/tide` name an article within a page. `#top` and `#ref=rss2` do not.
    fileprivate var articleIdentity: String {
        let fragment = text.utf8.drop { $0 != UInt8(ascii: "#") }.dropFirst()
        let isRoute = fragment.first.map("/!".utf8.contains) == true
        let isNumbered = fragment.contains(where: "0123456789".utf8.contains) && !fragment.contains(UInt8(ascii: "="))
        return isRoute || isNumbered ? identityWithFragment : identity
    }
}
