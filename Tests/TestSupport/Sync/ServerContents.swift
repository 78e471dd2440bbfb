import Foundation

/// What a stand-in sync server holds, and the web that it fetches from. Changing it is what a phone would do.
package struct ServerContents: Sendable {
    /// An item as its publisher has it.
    package struct Post: Sendable {
        package var title: String
        package var link: String?
        package var date: Date
        package var body: String

        package init(_ title: String, link: String?, date: Date, body: String? = nil) {
            self.title = title
            self.link = link
            self.date = date
            self.body = body ?? "<p>All about \(title).</p>"
        }
    }

    package struct Feed: Sendable {
        package let id: Int
        package var address: String
        package var title: String
        package var folder: String?
        /// How many of its posts have been fetched.
        var fetchedCount: Int = 0
    }

    package struct Item: Sendable {
        package let id: Int
        package let feed: Int
        package var post: Post
        package var isRead: Bool = false
        package var isStarred: Bool = false
    }

    /// Each feed's posts by its address, oldest first.
    package var web: [String: [Post]] = [:]
    package var feeds: [Feed] = []
    /// In order of arrival.
    package var items: [Item] = []
    /// Item ids have sixteen decimal digits, as FreshRSS's do, which Miniflux would take for hexadecimal.
    private var lastID: (feed: Int, item: Int) = (0, 1_798_000_000_000_000)

    package init() {}

    /// The address of a feed that is called by one word.
    package static func address(of name: String) -> String {
        "http://feeds.example/\(name)"
    }

    /// Adds posts called "quay 1", "quay 2" and so on, and fetches them if the feed is subscribed to.
    package mutating func publish(
        _ count: Int, in name: String, at date: Date = Date(timeIntervalSince1970: 1_768_000_000)
    ) {
        let start = web[Self.address(of: name), default: []].count
        web[Self.address(of: name), default: []] += (start..<start + count).map {
            Post("\(name) \($0 + 1)", link: "http://\(name).example/\($0 + 1)", date: date + Double($0 * 60))
        }
        fetch()
    }

    /// Returns nil if the feed cannot be fetched, or is there already.
    @discardableResult
    package mutating func subscribe(to address: String, folder: String? = nil) -> Int? {
        guard web[address] != nil, !feeds.contains(where: { $0.address == address }) else { return nil }
        lastID.feed += 1
        feeds.append(Feed(id: lastID.feed, address: address, title: Self.title(at: address), folder: folder))
        fetch()
        return lastID.feed
    }

    /// The feed's starred items go too.
    package mutating func unsubscribe(from address: String) {
        let id = feeds.first { $0.address == address }?.id
        feeds.removeAll { $0.id == id }
        items.removeAll { $0.feed == id }
    }

    package mutating func fetch() {
        for index in feeds.indices {
            for post in web[feeds[index].address, default: []].dropFirst(feeds[index].fetchedCount) {
                receive(post, inFeed: feeds[index].id)
                feeds[index].fetchedCount += 1
            }
        }
    }

    package mutating func receive(_ post: Post, inFeed id: Int) {
        lastID.item += 1
        items.append(Item(id: lastID.item, feed: id, post: post))
    }

    package mutating func set(_ mark: WritableKeyPath<Item, Bool>, to value: Bool, on titles: [String]) {
        for index in items.indices where titles.contains(items[index].post.title) {
            items[index][keyPath: mark] = value
        }
    }

    package func titles(where isWanted: (Item) -> Bool = { _ in true }) -> [String] {
        Set(items.filter(isWanted).map(\.post.title)).sorted()
    }

    /// The feed as its publisher serves it.
    package func rss(at address: String) -> String? {
        web[address].map { posts in
            let items = posts.enumerated().reversed().map { number, post in
                """
                <item><title><![CDATA[\(post.title)]]></title><guid isPermaLink="false">\(address) \(number)</guid>\
                \(post.link.map { "<link>\($0)</link>" } ?? "")<pubDate>\(post.date.ISO8601Format())</pubDate>\
                <description><![CDATA[\(post.body)]]></description></item>
                """
            }
            return
                #"<rss version="2.0"><channel><title>\#(Self.title(at: address))</title>\#(items.joined())</channel></rss>"#
        }
    }

    private static func title(at address: String) -> String {
        address.split(separator: "/").last.map(\.capitalized) ?? ""
    }
}
