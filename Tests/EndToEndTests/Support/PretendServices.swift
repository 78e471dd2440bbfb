import Feeds
import Providers
import TestSupport

/// NewsAPI and TMDb on loopback, for the real binary. NewsAPI takes only `key`, TMDb fails after two pages, and
/// every feed is empty.
struct PretendServices {
    static let key: String = "right-key-0001"

    static let headlines: String = #"""
        {"status": "ok", "totalResults": 2, "articles": [
            {"source": {"id": null, "name": "Tide"}, "title": "Crane \"saved\"", "url": "https://tide.example/crane",
             "publishedAt": "2026-01-31T08:00:00Z", "description": "It stays."},
            {"source": {"name": "Ebb\u0007"}, "title": "Two\nlines \u001b]0;title\u0007\u009b2J\u202e",
             "url": "https://ebb.example/two", "publishedAt": null, "description": null}
        ]}
        """#

    let server: LoopbackServer

    init() throws {
        server = try LoopbackServer { Self.reply(to: $0) }
    }

    func environment(key: String? = Self.key) -> [String: String] {
        ["NEWSREEL_REPLAY": server.root, "NEWSAPI_KEY": key, "TMDB_API_KEY": key].compactMapValues { $0 }
    }

    /// The value of a query parameter in each request so far that had it.
    func received(_ parameter: String) throws -> [String] {
        try server.requests.compactMap { try server.address($0.target).query[parameter] }
    }

    private static func reply(to request: LoopbackServer.Request) -> LoopbackReply {
        if request.target.hasPrefix("/api.themoviedb.org/") {
            return movies(page: WebAddress("http://127.0.0.1" + request.target)?.query["page"] ?? "1")
        }
        guard request.target.hasPrefix("/newsapi.org/") else { return LoopbackReply("<rss><channel/></rss>") }
        guard request.headers["X-Api-Key"] == key else {
            return LoopbackReply(#"{"status": "error", "code": "apiKeyInvalid", "message": "Not ours."}"#, status: 401)
        }
        let sources = #"{"status": "ok", "sources": [{"id": "tide", "name": "Tide"}, {"id": "ebb", "name": "Ebb"}]}"#
        return LoopbackReply(request.target.contains("/sources?") ? sources : headlines)
    }

    /// Pages are long enough that the view model does not fetch ahead.
    private static func movies(page: String) -> LoopbackReply {
        guard page == "1" || page == "2" else { return LoopbackReply(#"{"status_message": "Down."}"#, status: 503) }
        let rows = (10..<30).map { #"{"id": \#(page)\#($0), "title": "Movie \#(page)\#($0)"}"# }
        return LoopbackReply(#"{"page": \#(page), "total_pages": 9, "results": [\#(rows.joined(separator: ","))]}"#)
    }
}
