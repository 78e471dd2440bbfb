import Feeds
import FoundationEssentials

/// A story, question, poll or job on Hacker News. Every field but `text` is plain text.
package struct Story: Identifiable, Hashable, Sendable, Codable {
    package var id: Int
    package var title: String
    /// Nil for a post that is only text.
    package var link: WebAddress?
    package var author: String?
    package var date: Date?
    /// In HTML.
    package var text: String?
    package var points: Int?
    package var commentCount: Int?
    /// Its place in the list that it came from, counted from 1.
    package var rank: Int?
    /// The top-level comments as the site ranks them, where that is known.
    package var rankedComments: [Int] = []

    package var discussionPage: WebAddress { .discussionPage(id) }
    package var domain: String? { link?.host.droppingWWW }

    /// What the library knows it as. Two submissions of one link are two articles, since each has its own discussion.
    package var article: Article {
        Article(
            id: discussionPage.identity, title: title, link: link ?? discussionPage,
            source: domain ?? discussionPage.host, author: author, date: date, body: link == nil ? text : nil)
    }
}

extension Story {
    /// The submission that an article was made from or links to, if that is plain without asking.
    package init?(_ article: Article) {
        guard let id = WebAddress("https://" + article.id)?.discussionID ?? article.link?.discussionID else {
            return nil
        }
        let link = article.link?.discussionID == id ? nil : article.link
        self.init(id: id, title: article.title, link: link, author: article.author, date: article.date)
    }
}

extension WebAddress {
    static func discussionPage(_ id: Int) -> WebAddress {
        WebAddress(host: "news.ycombinator.com", path: "/item", query: ["id": String(id)])
    }

    /// The item's number, if this is its page on Hacker News.
    package var discussionID: Int? {
        host == "news.ycombinator.com" && path == "/item" ? query["id"].flatMap { Int($0) } : nil
    }
}

extension String {
    var droppingWWW: String { hasPrefix("www.") ? String(dropFirst(4)) : self }
}
