import Feeds

/// What a library starts with, as though it had been in use for a while. Articles are named by their links.
package struct LibrarySeed: Sendable {
    /// The first of these has the newest article.
    package var feeds: [ListedFeed]
    package var read: Set<WebAddress>
    package var saved: Set<WebAddress>
    package var tagged: [String: Set<WebAddress>]
    package var watches: [String]
    /// Those with a viewing are for the seen list, and the rest for the watchlist.
    package var movies: [MovieEntry]

    package init(
        feeds: [ListedFeed], read: Set<WebAddress>, saved: Set<WebAddress>, tagged: [String: Set<WebAddress>],
        watches: [String], movies: [MovieEntry]
    ) {
        self.feeds = feeds
        self.read = read
        self.saved = saved
        self.tagged = tagged
        self.watches = watches
        self.movies = movies
    }
}
