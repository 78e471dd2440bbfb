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

    /// An aggregator's note of points and comments has fewer words of its own than a sentence.
    private static let sentenceLength: Int = 5
    /// A publisher's own feeds may word a teaser otherwise.
    private static let paragraphLength: Int = 25

    private let words: ArticleWords
    private let date: Date?
    private let source: Source
    private let guid: Int64?
    private let isSaved: Bool

    init(_ article: Article, from source: Source, guid: Int64?, isSaved: Bool = false) {
        words = ArticleWords(of: article)
        date = article.date
        self.source = source
        self.guid = guid
        self.isSaved = isSaved
    }

    func relation(to stored: ArticleVersion) -> Relation {
        let hasSameHeadline = words.headline == stored.words.headline
        let resembles = words.resembles(stored.words) && !words.isNumberedOtherwise(than: stored.words)
        let addsNothing = !hasOwnWords(beside: stored)
        switch stored.source {
        case .gone where source == .publisher:
            return (hasSameHeadline && isOfSameDay(as: stored)) || resembles ? .completes : .separate
        case .gone:
            return hasSameHeadline && addsNothing ? .joins : .separate
        case .service:
            return source == .publisher || (hasSameHeadline && addsNothing) ? .completes : .separate
        case .publisher, .otherFeed:
            let losesNothing = !stored.hasOwnWords(beside: self)
            if hasSameHeadline, losesNothing, !stored.isSaved, outranks(stored) { return .completes }
            // What was stored first may be the post that only points to this item.
            if stored.source == .otherFeed, !losesNothing, !stored.outranks(self) { return .separate }
            let isEdit = source == .publisher && stored.source == .publisher && resembles
            return (hasSameHeadline || isEdit) && addsNothing ? .joins : .separate
        }
    }

    private func hasOwnWords(beside other: ArticleVersion) -> Bool {
        let isOneSite = source == .publisher && other.source == .publisher
        return words.countOwnWords(beside: other.words) >= (isOneSite ? Self.paragraphLength : Self.sentenceLength)
    }

    /// The publisher's version outranks an aggregator's. Between equals a whole text outranks its own teaser, which the
    /// id tells from a post that opens by quoting it.
    private func outranks(_ other: ArticleVersion) -> Bool {
        guard source == other.source else { return source == .publisher }
        return guid != nil && guid == other.guid && hasOwnWords(beside: other)
            && words.text.starts(with: other.words.text.dropLast())
    }

    private func isOfSameDay(as other: ArticleVersion) -> Bool {
        guard let date, let otherDate = other.date else { return true }
        return abs(date.timeIntervalSince(otherDate)) < Duration.days(1) / .seconds(1)
    }
}

extension ArticleVersion {
    /// Where a feed and its site are. A service's list has no address.
    struct FeedAddresses {
        var feed: WebAddress?
        var site: WebAddress?
    }
}

extension ArticleVersion.FeedAddresses {
    init?(of id: Int64?, in database: Connection) throws {
        let query: SQL = "SELECT address, site FROM feeds WHERE id = \(id)"
        guard let found = try database.first(query, { Self(feed: $0.address(), site: $0.address()) }) else {
            return nil
        }
        self = found
    }
}

extension ArticleVersion.Source {
    /// What a feed is to the page at a link.
    init(_ addresses: ArticleVersion.FeedAddresses?, link: WebAddress?) {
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
