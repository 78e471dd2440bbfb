import Feeds

/// What a library starts with, as though it had been in use for a while. Articles are named by their links.
package struct LibrarySeed: Sendable {
    /// The first of these has the newest article.
    package var feeds: [ListedFeed]
    package var read: Set<WebAddress>
    package var saved: Set<WebAddress>
    package var tagged: [String: Set<WebAddress>]
    package var watches: [String]
    package var watchlist: [Movie]

    package init(
        feeds: [ListedFeed], read: Set<WebAddress>, saved: Set<WebAddress>, tagged: [String: Set<WebAddress>],
        watches: [String], watchlist: [Movie]
    ) {
        self.feeds = feeds
        self.read = read
        self.saved = saved
        self.tagged = tagged
        self.watches = watches
        self.watchlist = watchlist
    }
}
