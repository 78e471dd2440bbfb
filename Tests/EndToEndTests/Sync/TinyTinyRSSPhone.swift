import Feeds
import Foundation
import TestSupport
import Testing

/// A client of the real Tiny Tiny RSS that `scripts/with-tt-rss` starts. It looks at the server's database itself.
@MainActor
final class TinyTinyRSSPhone: Phone {
    nonisolated static let site = ProcessInfo.processInfo.environment["TT_RSS_SITE"]

    let password = "password"
    private let feeds: URL
    private let database: String
    private let webServer: LoopbackServer
    private let transport = CurlTransport(userAgent: "phone")
    private var publishers = ServerContents()
    private var session = ""

    var account: [String] { ["tt-rss", Self.site ?? "", "--user", "admin"] }
    var web: String { webServer.root }

    init() async throws {
        let environment = ProcessInfo.processInfo.environment
        let feeds = URL(filePath: try #require(environment["TT_RSS_FEEDS"]))
        self.feeds = feeds
        database = try #require(environment["TT_RSS_DATABASE"])
        webServer = try LoopbackServer { request in
            let name = request.target.split(separator: "/").last ?? ""
            return LoopbackReply((try? Data(contentsOf: feeds.appending(path: name))) ?? Data())
        }
        session = try #require(await call("login", ["user": "admin", "password": password])["session_id"] as? String)
    }

    /// The server keeps a feed that it has fetched for half a minute, and purges what is old.
    func publish(_ count: Int, in name: String) async throws {
        publishers.publish(count, in: name, at: .now - 86_400 * 3)
        let feed = try #require(publishers.rss(at: ServerContents.address(of: name)))
        try Data(feed.utf8).write(to: feeds.appending(path: name))
        let cache = URL(filePath: database).appending(path: "cache/feeds")
        for file in (try? FileManager.default.contentsOfDirectory(at: cache, includingPropertiesForKeys: nil)) ?? [] {
            try FileManager.default.removeItem(at: file)
        }
        if let id = try await id(ofFeed: name) { try await call("updateFeed", ["feed_id": id]) }
    }

    func subscribe(to name: String, folder: String) async throws {
        let category = try await sql(
            "INSERT INTO ttrss_feed_categories (owner_uid, title) VALUES (1, '\(folder)') RETURNING id")
        try await call(
            "subscribeToFeed", ["feed_url": ServerContents.address(of: name), "category_id": category.joined()])
        try await publish(0, in: name)
    }

    func unsubscribe(from name: String) async throws {
        try await call("unsubscribeFeed", ["feed_id": try #require(await id(ofFeed: name))])
    }

    func setRead(_ isRead: Bool, _ titles: [String]) async throws {
        try await update(field: 2, to: !isRead, titles)
    }

    func setStarred(_ isStarred: Bool, _ titles: [String]) async throws {
        try await update(field: 0, to: isStarred, titles)
    }

    func look() async throws -> Agreement {
        let titles = "SELECT title FROM ttrss_entries JOIN ttrss_user_entries ON ref_id = id"
        return try await Agreement(
            feeds: sql("SELECT feed_url FROM ttrss_feeds").sorted(), articles: sql(titles).sorted(),
            unread: sql(titles + " WHERE unread").sorted(), saved: sql(titles + " WHERE marked").sorted())
    }

    private func update(field: Int, to isOn: Bool, _ titles: [String]) async throws {
        let ids = try await sql("SELECT id FROM ttrss_entries WHERE title IN ('\(titles.joined(separator: "', '"))')")
        try await call(
            "updateArticle", ["article_ids": ids.joined(separator: ","), "field": field, "mode": isOn ? 1 : 0])
    }

    private func id(ofFeed name: String) async throws -> String? {
        try await sql("SELECT id FROM ttrss_feeds WHERE feed_url = '\(ServerContents.address(of: name))'").first
    }

    @discardableResult
    private func call(_ operation: String, _ fields: [String: Any]) async throws -> [String: Any] {
        var request = HTTPRequest(try TestSupport.web((Self.site ?? "") + "api/"), timeout: .seconds(120))
        request.body = try JSONSerialization.data(
            withJSONObject: fields.merging(["op": operation, "sid": session]) { $1 })
        let response = try await transport.publisher(for: request).firstResult().get()
        let answer = try #require(JSONSerialization.jsonObject(with: response.body) as? [String: Any])
        try #require(answer["status"] as? Int == 0, "\(answer)")
        return answer["content"] as? [String: Any] ?? [:]
    }

    private func sql(_ query: String) async throws -> [String] {
        let arguments = ["-XqAt", "-h", database, "-p", "5432", "-U", "tt", "postgres", "-c", query]
        let outcome = try await Program.run(arguments, executable: "/usr/bin/psql")
        try #require(outcome.status == 0, "\(outcome.errors)")
        return outcome.lines
    }
}
