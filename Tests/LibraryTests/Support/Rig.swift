import Feeds
import Foundation
import Reactive
import Search
import Testing

@testable import Library

/// A library and its refresher, working inline and in virtual time.
@MainActor
final class Rig {
    let clock: TestScheduler
    let web: FakeWeb = FakeWeb()
    let library: Library
    let refresher: Refresher

    init(file: URL? = nil, parser: any Worker = InlineWorker(), start: Date = TestScheduler().date) {
        clock = TestScheduler(date: start)
        let worker = InlineWorker()
        library = Library(file: file, reader: worker, counter: worker, writer: worker, scheduler: clock)
        refresher = Refresher(library: library, transport: web, worker: parser, scheduler: clock)
    }

    /// Serves the items as a feed named after its host, and refreshes it.
    @discardableResult
    func publish(_ items: [Item], at host: String = "harbour.example") throws -> RefreshReport {
        web.replies[host] = .feed(items, title: host)
        return try refresh(host)
    }

    @discardableResult
    func refresh(_ host: String = "harbour.example", freshness: Freshness = .latest) throws -> RefreshReport {
        try refresher.refresh([listed(host)], freshness: freshness).answer()
    }

    /// Stores the articles as rows that a service has just given.
    func store(_ articles: [Article], in list: String) throws {
        try library.store(articles, in: FeedID(named: list), givenAt: clock.date).answer()
    }

    func rows(_ scope: ArticleFilter.Scope = .everything, search: String = "") throws -> [ArticleRow] {
        try library.rows(matching: ArticleFilter(scope, search: SearchText(search)), at: .start, count: 10_000).answer()
            .rows
    }

    func rows(matching query: String) throws -> [ArticleRow] {
        try library.rows(matching: ArticleFilter(.everything, query: Query(query)), at: .start, count: 100).answer()
            .rows
    }

    func titles(_ scope: ArticleFilter.Scope = .everything, search: String = "") throws -> [String] {
        try rows(scope, search: search).map(\.article.title)
    }

    func readTitles() throws -> [String] {
        try rows().filter(\.isRead).map(\.article.title)
    }

    func article(_ title: String) throws -> Article {
        try #require(rows().first { $0.article.title == title }).article
    }

    func markRead(_ title: String) throws {
        try library.setRead(true, article(title)).answer()
    }

    func feed() throws -> StoredFeed {
        try #require(library.feeds().answer().first)
    }

    func wait(days: Int) {
        clock.advance(by: .seconds(days * 86_400))
    }

    func run(script: String) throws {
        try library.writer.queue.perform(.write) { try $0.run(script: script) }.get()
    }

    /// Expects the index to hold exactly what the texts say.
    func checkIndex() throws {
        try run(script: "INSERT INTO search (search, rank) VALUES ('integrity-check', 1)")
        try run(script: "CREATE VIRTUAL TABLE IF NOT EXISTS temp.words USING fts5vocab (main, search, instance)")
        let (indexed, stored) = try library.writer.queue.perform(.read) { database in
            let indexed = try database.rows("SELECT doc, term FROM words WHERE doc >= 0 ORDER BY doc, offset") { row in
                "\(row.integer()) \(row.text())"
            }
            let positions = try database.rows("SELECT position FROM stories ORDER BY 1") { $0.integer() }
            let stored = try positions.flatMap { position in
                let terms = try ArticleTerms(at: position, in: database)?.terms ?? ""
                return terms.split(separator: " ").map { "\(position) \($0)" }
            }
            return (indexed, stored)
        }.get()
        #expect(indexed == stored)
    }
}

func address(_ text: String) throws -> WebAddress {
    try #require(WebAddress(text))
}

func listed(_ host: String, title: String? = nil, folders: [[String]] = []) throws -> ListedFeed {
    ListedFeed(address: try address("https://\(host)/feed"), title: title, site: nil, folders: folders)
}

extension Publisher {
    /// The value of a publisher that answers inline.
    @discardableResult
    func answer() throws -> Output {
        var result: Result<Output, Failure>?
        runToEnd { result = $0 }
        return try #require(result).get()
    }

    /// The failure of a publisher that fails inline.
    func failure() throws -> Failure {
        var failure: Failure?
        runToEnd { if case .failure(let error) = $0 { failure = error } }
        return try #require(failure)
    }
}
