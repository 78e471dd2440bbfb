import Feeds
import FoundationEssentials

/// An article whose page is to be fetched ahead.
package struct WantedPage: Hashable, Sendable {
    package let articleID: String
    package let link: WebAddress
    package let reach: Reach
}

/// What the library has to say about an article's page.
package struct PageRecord: Sendable {
    /// What the user chose for the article's feed.
    package var fullText: FeedOptions.FullText = .auto
    /// The page, if it was fetched ahead.
    package var page: ExtractedPage?

    package init() {}
}

/// The pages that were fetched ahead. They lie beside the feed's own text, by which an item is known again.
struct KeptPages {
    /// Only so many of a feed's unread articles count, so that an archive is not fetched whole.
    static let limitPerFeed: Int = 50
    private static let retryDelay: Duration = .days(1)

    let database: Connection

    /// The unread articles of the feeds that always want full text, newest first, less those that have been seen to.
    /// A paused feed counts only if it is asked for by name.
    func wanted(in scope: ArticleFilter.Scope, now: Date) throws -> [WantedPage] {
        let isActive: SQL = if case .feeds = scope { "TRUE" } else { "NOT is_paused" }
        let query: SQL = """
            WITH unread AS (
                SELECT stories.id, position, text, owner,
                    row_number() OVER (PARTITION BY feeds.id ORDER BY position DESC) AS place
                FROM feeds CROSS JOIN listings ON listings.feed = feeds.id CROSS JOIN stories USING (position)
                WHERE full_text = \(FeedOptions.FullText.always.rawValue) AND \(isActive) AND \(try scope.feedCondition())
                    AND read_at IS NULL AND \(Mutes.allowsArticle))
            SELECT id, link, (SELECT host FROM feeds WHERE feeds.id = owner)
            FROM unread CROSS JOIN texts ON texts.number = unread.text
            WHERE place <= \(Self.limitPerFeed) AND NOT EXISTS (SELECT 1 FROM pages WHERE pages.id = unread.id
                AND (page IS NOT NULL OR tried_at > \(now - Self.retryDelay.timeInterval)))
            ORDER BY position DESC
            """
        let pages = try database.rows(query) { row -> WantedPage? in
            let (id, link, feedHost) = (row.text(), row.address(), row.optionalText())
            return link.map { WantedPage(articleID: id, link: $0, reach: Reach(of: $0, namedByFeedOn: feedHost)) }
        }
        return pages.compactMap(\.self).distinct(by: \.articleID)
    }

    func keep(_ page: ExtractedPage?, of id: String, now: Date) throws {
        try database.run(
            """
            INSERT OR REPLACE INTO pages (id, tried_at, page)
            SELECT id, \(now), \(try page.map(StoredJSON.text)) FROM stories WHERE id = \(id)
            """)
    }

    /// Where the feeds that carry an article disagree, one that always wants its page has its way.
    func record(of id: String) throws -> PageRecord {
        let query: SQL = """
            SELECT full_text FROM stories CROSS JOIN listings USING (position) CROSS JOIN feeds ON feeds.id = listings.feed
            WHERE stories.id = \(id)
            """
        let choices = try database.rows(query) { FeedOptions.FullText(rawValue: $0.text()) }
        var record = PageRecord()
        record.fullText = [.always, .never].first { choices.contains($0) } ?? .auto
        record.page = try database.first("SELECT page FROM pages WHERE id = \(id)") { row in
            try? StoredJSON.value(ExtractedPage.self, from: row.text())
        }
        return record
    }
}

extension Library {
    package func wantedPages(in scope: ArticleFilter.Scope, now: Date) -> Call<[WantedPage]> {
        read(on: counter) { try KeptPages(database: $0).wanted(in: scope, now: now) }
    }

    /// Nil records that the page could not be had, and it is then left for a day.
    package func keep(_ page: ExtractedPage?, of wanted: WantedPage) -> Call<Void> {
        write(.write, then: {}, { try KeptPages(database: $0).keep(page, of: wanted.articleID, now: $1) })
    }

    package func pageRecord(of article: Article) -> Call<PageRecord> {
        read(on: reader) { try KeptPages(database: $0).record(of: article.id) }
    }
}
