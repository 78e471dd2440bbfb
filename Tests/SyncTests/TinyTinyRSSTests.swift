import Feeds
import Foundation
import Library
import Reactive
import Sync
import TestSupport
import Testing

/// `make test-sync` runs the real server. These are the answers that other versions of it give.
@MainActor
final class TinyTinyRSSTests {
    private var calls: [[String: Any]] = []
    private var answers: [String: String] = [
        "login": #"{"session_id": "s", "api_level": 23}"#,
        "getFeeds": #"[{"id": "7", "title": "Quay", "feed_url": "http://quay.example/feed", "cat_id": "2"}]"#,
        "getFeedTree": """
        {"categories": {"items": [{"id": "CAT:-1", "name": "Special"},
            {"id": "CAT:1", "name": "Local", "items": [{"id": "CAT:2", "name": "Sea", "items": [{"id": "FEED:7"}]}]}]}}
        """,
        "getHeadlines": #"[{"id": "1", "updated": 1768000059}, {"id": 2}, {"id": 3}, {"id": 4}]"#,
        "getArticle": """
        [{"id": "1", "feed_id": "7", "unread": true, "marked": false, "title": "Fish & chips < 5", "updated": 1768000020,
            "link": "http://quay.example/blog/", "site_url": "http://quay.example/blog/",
            "attachments": [{"0": 1, "content_url": "http://quay.example/1.mp3", "content_type": "audio/mpeg", "duration": "900"}]},
        {"id": 2, "feed_id": null, "unread": false, "marked": true, "title": "Orphan", "link": "http://old.example/show"},
        {"id": 3, "title": "No marks"},
        {"id": 4, "feed_id": 7, "unread": true, "marked": false, "title": "2026-01-02 03:04:05", "content": "A short post"}]
        """,
        "updateArticle": #"{"status": "OK", "updated": 1}"#,
    ]
    private var hasLapsed = false
    private lazy var client = Client(StubTransport { [unowned self] in answer($0) })

    private func answer(_ request: HTTPRequest) -> StubTransport.Reply {
        let call = (try? JSONSerialization.jsonObject(with: request.body ?? Data())) as? [String: Any] ?? [:]
        calls.append(call)
        defer { hasLapsed = false }
        guard !hasLapsed, let content = answers[call["op"] as? String ?? ""] else {
            return .response(#"{"seq": null, "status": 1, "content": {"error": "NOT_LOGGED_IN"}}"#)
        }
        return .response(#"{"seq": 0, "status": 0, "content": \#(content)}"#)
    }

    init() throws {
        try client.join(.tinyTinyRSS)
        client.sync()
    }

    @Test func itemsAndFoldersAreReadWhateverTheirSpelling() throws {
        #expect(try client.feeds().map(\.folders) == [[["Local", "Sea"]]])
        #expect(
            try client.titles() == ["A short post", "Fish & chips < 5", "Orphan"]
                && client.titles("is:saved") == ["Orphan"])
        let article = try #require(client.rows("fish").first).article
        #expect(article.link == nil && article.date?.timeIntervalSince1970 == 1_768_000_059)
        #expect(article.enclosures.map(\.byteCount) == [900])
    }

    @Test func aMarkIsSentWithoutTogglingAndAfterALapsedSession() throws {
        try client.setRead(true, "Fish & chips < 5")
        (calls, hasLapsed) = ([], true)
        #expect(client.sync(.waiting)?.sentMarks == 1)
        #expect(calls.map { $0["op"] as? String } == ["updateArticle", "login", "updateArticle"])
        let call = try #require(calls.last)
        #expect(call["article_ids"] as? String == "1" && call["field"] as? Int == 2 && call["mode"] as? Int == 0)
    }

    @Test func aStarredItemWithNoFeedIsTheArticleThatWasSavedHere() throws {
        let other = Client(StubTransport { [unowned self] in answer($0) })
        let saved = Article(id: "item 1f", title: "Orphan", link: try web("http://old.example/show"), source: "Old")
        try other.library.setSaved(true, saved).answer()
        try other.join(.tinyTinyRSS)
        other.sync()
        #expect(try other.rows("is:saved").map(\.id) == ["item 1f"])
    }

    @Test func anAddressWithAPortIsNeverOffered() throws {
        try client.library.follow([ListedFeed(address: web("http://mill.example:8080/feed"))]).answer()
        #expect(client.sync()?.notes.first?.contains("has a port") == true)
        #expect(!calls.contains { $0["op"] as? String == "subscribeToFeed" })
    }
}
