import Feeds
import FoundationEssentials

/// A story, question, poll or job on Hacker News. Every field but `text` is plain text.
package struct Story: Identifiable, Hashable, Sendable, Codable {
    package var id: Int
    package var title: String
    /// The page that the story links to, or nil for a story that is only text.
    package var link: WebAddress?
    package var author: String?
    package var date: Date?
    /// The story's own text, in HTML.
    package var text: String?
    package var points: Int?
    package var commentCount: Int?
    /// The story's place in the list that it came from, counted from 1.
    package var rank: Int?
    /// The ids of the top-level comments as the site ranks them, where that is known.
    package var rankedComments: [Int] = []

    package var discussionPage: WebAddress { .discussionPage(id) }
    package var domain: String? { link?.host.droppingWWW }

    /// The story as the library knows it. Two stories with one link are two articles, since each has its own thread.
    package var article: Article {
        Article(
            id: discussionPage.identity, title: title, link: link ?? discussionPage,
            source: domain ?? discussionPage.host, author: author, date: date, body: link == nil ? text : nil)
    }
}

extension Story {
    /// Stands in for an item of which only the number is known, until its thread has come.
    package init(number: Int) {
        self.init(id: number, title: "Hacker News item \(number)")
    }

    /// Makes the story that an article was made from or links to, if that is plain without asking.
    package init?(_ article: Article) {
        let ownID = WebAddress("https://" + article.id)?.discussionID
        guard let id = ownID ?? article.link?.discussionID else { return nil }
        let link = article.link?.discussionID == id ? nil : article.link
        // Any other article's body is a feed's or a page's, and not the story's own text.
        let text = ownID != nil && link == nil ? article.body : nil
        self.init(id: id, title: article.title, link: link, author: article.author, date: article.date, text: text)
    }

    /// What the id of every story's article begins with.
    package static let articleIDPrefix: String = String(WebAddress.discussionPage(0).identity.dropLast())

    package var isStandIn: Bool { title == Story(number: id).title }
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
