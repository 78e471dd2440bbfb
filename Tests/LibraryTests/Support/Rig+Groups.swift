import Feeds
import Foundation
import Reactive
import Testing

@testable import Library

extension Rig {
    static let ferry: [String] = [
        "Night ferry returns to Little Ansel after thirty years", "Little Ansel gets night ferry back",
        "Thirty years on, night ferry returns", "Islanders cheer as Ansel night ferry returns",
        "Night ferry to Little Ansel sails again", "Ansel night ferry returns with brass band",
    ]
    static let clock: [String] = [
        "Pigeon slows Zurich tower clock by four seconds", "Zurich clock four seconds slow, pigeon blamed",
        "Inquiry finds pigeon slowed Zurich clock",
    ]

    /// Adds a headline to an outlet's feed, which is followed. It is dated so many hours ago.
    func report(_ title: String, by outlet: String, hoursAgo: Double = 1) throws {
        let host = "\(outlet).example"
        let link = "https://\(host)/\(StableHash(title.utf8).text)"
        try library.follow([listed(host, title: outlet)]).answer()
        try publish([Item(title, link: link, date: (clock.date - hoursAgo * 3_600).iso8601)], at: host)
    }

    /// Has outlets a, b, c and so on report one headline each, a minute apart.
    func report(_ titles: some Sequence<String>, hoursAgo: Double = 1) throws {
        for (index, (title, outlet)) in zip(titles, "abcdefgh").enumerated() {
            try report(title, by: String(outlet), hoursAgo: hoursAgo - Double(index) / 60)
        }
    }

    /// Stores unrelated articles, against which a word can be rare.
    func addBackground(count: Int = 40) throws {
        let articles = (0..<count).map { number in
            Article(
                id: "other \(number)", title: "x\(number) y\(number)", source: "Other", date: clock.date - 9 * 86_400)
        }
        try store(articles, in: "background")
    }

    func group() throws {
        try library.groupArticles(on: InlineWorker()).answer()
    }

    func groupedFilter(_ scope: ArticleFilter.Scope = .following, asOf date: Date? = nil) -> ArticleFilter {
        var filter = ArticleFilter(scope)
        filter.groupsAsOf = date ?? clock.date
        return filter
    }

    func groupedRows(_ scope: ArticleFilter.Scope = .following, asOf date: Date? = nil) throws -> [ArticleRow] {
        try library.rows(matching: groupedFilter(scope, asOf: date), at: .start, count: 1_000).answer().rows
    }

    /// The titles in each row that is a group.
    func groups() throws -> Set<Set<String>> {
        Set(try groupedRows().filter { $0.group != nil }.map { Set($0.articles.map(\.title)) })
    }
}
