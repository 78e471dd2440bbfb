import Feeds
import FoundationEssentials

/// What one source says under a link. Two sources may carry one story there, or one may only be pointing to it.
struct ArticleVersion {
    enum Source {
        /// A feed of the site that the link leads to.
        case publisher
        case otherFeed
        case service
        /// Whatever gave the article lists it no longer, as when it is kept only because it was saved.
        case gone
    }

    /// How a feed's new item stands to the article that is stored under its link.
    enum Relation {
        case separate
        /// The item is that article, which stays as it is.
        case joins
        /// The item is that article, of which only a stub was stored.
        case completes
    }

    private let words: ArticleWords
    private let date: Date?
    private let source: Source

    init(_ article: Article, from source: Source) {
        words = ArticleWords(of: article)
        date = article.date
        self.source = source
    }

    func relation(to stored: ArticleVersion) -> Relation {
        let hasSameHeadline = words.headline == stored.words.headline
        let saysMore = words.saysMore(than: stored.words)
        switch stored.source {
        case .gone:
            let isSame = (hasSameHeadline && isOfSameDay(as: stored)) || words.resembles(stored.words)
            return isSame && (hasSameHeadline || source == .publisher) ? .completes : .separate
        case .service:
            return source == .publisher || (hasSameHeadline && !saysMore) ? .completes : .separate
        case .publisher, .otherFeed:
            let storedSaysMore = stored.words.saysMore(than: words)
            if hasSameHeadline, !storedSaysMore, outranks(stored) { return .completes }
            // What was stored first may be the post that only points to this item.
            if stored.source == .otherFeed, storedSaysMore, !stored.outranks(self) { return .separate }
            let isEdit = source == .publisher && stored.source == .publisher && words.resembles(stored.words)
            return (hasSameHeadline || isEdit) && !saysMore ? .joins : .separate
        }
    }

    /// The publisher's version outranks an aggregator's, and between equals a whole text outranks its own teaser.
    private func outranks(_ other: ArticleVersion) -> Bool {
        guard source == other.source else { return source == .publisher }
        return words.saysMore(than: other.words) && words.text.starts(with: other.words.text.dropLast())
    }

    private func isOfSameDay(as other: ArticleVersion) -> Bool {
        guard let date, let otherDate = other.date else { return true }
        return abs(date.timeIntervalSince(otherDate)) < Duration.days(1) / .seconds(1)
    }
}

extension ArticleVersion.Source {
    /// What a feed is to the page at a link.
    init(feed id: Int64?, link: WebAddress?, in database: Connection) throws {
        let addresses = try database.first("SELECT address, site FROM feeds WHERE id = \(id)") { row in
            (feed: row.address(), site: row.address())
        }
        guard let addresses else {
            self = .gone
            return
        }
        guard let feed = addresses.feed else {
            self = .service
            return
        }
        self =
            link?.isOnSite(of: feed) == true || link?.isOnSite(of: addresses.site ?? feed) == true
            ? .publisher : .otherFeed
    }
}

extension WebAddress {
    /// Whether the hosts are the same, or one is beneath the other, as `feeds.example.org` is beneath `example.org`.
    fileprivate func isOnSite(of other: WebAddress) -> Bool {
        isOn(other.host.droppingWWW) || other.isOn(host.droppingWWW)
    }
}
