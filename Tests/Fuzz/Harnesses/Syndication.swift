import Foundation

@testable import Feeds
@testable import Library
@testable import TUI

/// Takes a feed from its bytes to the index and the screen.
@MainActor
func checkFeed(_ data: Data) {
    guard let feed = try? FeedParser.parse(data, contentType: nil, address: origin) else { return }
    requireHarmless(feed.title)
    requireOnTheWeb(feed.link)
    for item in feed.items {
        for text in [item.title, item.author, item.summary] { requireHarmless(text) }
        for link in [item.link, item.picture, item.enclosure, item.base, item.comments] { requireOnTheWeb(link) }
        for enclosure in item.enclosures {
            precondition(enclosure.target != nil, "\(enclosure.link) leads nowhere.")
            for text in [enclosure.link, enclosure.type, enclosure.caption] { requireHarmless(text) }
        }
    }

    show(feed.title)
    for item in FetchedItem.distinct(in: feed).prefix(8) {
        let article = item.indexed.article
        for text in [article.title, article.author, article.summary] { show(text) }
        // A preview is of the opening alone, which may end anywhere.
        let (opening, remainder) = item.indexed.splitBody
        typeset(opening ?? "", title: article.title)
        if let opening, let remainder { typeset(opening + remainder, title: nil) }
    }
}

/// Whatever can be imported gives an export that imports as the same feeds, in the same folders.
@MainActor
func checkSubscriptions(_ data: Data) {
    guard let list = try? SubscriptionList(data: data) else { return }
    for feed in list.feeds { requireOnTheWeb(feed.address) }
    for feed in list.feeds.prefix(8) {
        for name in [feed.title ?? feed.address.text] + feed.folders.joined().prefix(4) { show(name) }
    }
    let opml = list.opml
    requireHarmless(opml)
    let again = try? SubscriptionList(data: Data(opml.utf8))
    precondition(again.map(contents) == contents(of: list), "\(list.feeds) was exported as \(opml)")
}

/// An export is grouped by folder, so order is left out.
private func contents(of list: SubscriptionList) -> Set<ListedFeed> {
    let feeds = list.feeds.map { feed in
        var feed = feed
        feed.folders.sort { $0.lexicographicallyPrecedes($1) }
        return feed
    }
    return Set(feeds)
}

/// Any date that is read can be printed, and that reads back as the same second.
@MainActor
func checkDate(_ text: String) {
    // A zone can move a date out of the years that the reader takes.
    guard let date = Date(feedDate: text), date.year >= 1000 else { return }
    precondition(Date(feedDate: date.iso8601)?.iso8601 == date.iso8601, "\(date.iso8601) does not read back.")
    show(Age(of: date, at: Date(timeIntervalSince1970: 1_773_561_600)).long)
}
