import Foundation
import TestSupport

/// Someone who follows one feed, in the folder Local/Quay, and writes scripts against it.
@MainActor
struct Scripter {
    nonisolated static let feed: String = "https://quay.example/feed"
    nonisolated static let ferry: String = "https://quay.example/ferry?a=1&b='2'"
    nonisolated static let crane: String = "https://quay.example/crane"
    nonisolated static let show: String = "https://quay.example/show"

    /// One article is longer than a row holds, one is a teaser, two share a link and one has none.
    private nonisolated static let items: String = """
        <item><title>Ferry *fares* rise</title><link>\(ferry.replacing("&", with: "&amp;"))</link>
        <author>Ann Reed</author><pubDate>Fri, 05 Jan 2024 08:00:00 GMT</pubDate>
        <description><![CDATA[<p>\(String(repeating: "The fares go up again. ", count: 300))<p>The <b>end</b>.]]>
        </description></item>
        <item><title>Crane</title><link>\(crane)</link><pubDate>Thu, 04 Jan 2024 08:00:00 GMT</pubDate>
        <description>Residents packed the hall…</description></item>
        <item><title>Episode two</title><link>\(show)</link><guid isPermaLink="false">2</guid>
        <pubDate>Wed, 03 Jan 2024 08:00:00 GMT</pubDate>
        <enclosure url="https://quay.example/2.mp3" type="audio/mpeg"/></item>
        <item><title>Episode one</title><link>\(show)</link><guid isPermaLink="false">1</guid>
        <pubDate>Tue, 02 Jan 2024 08:00:00 GMT</pubDate></item>
        <item><title>Notice</title><guid isPermaLink="false">n</guid>
        <pubDate>Mon, 01 Jan 2024 08:00:00 GMT</pubDate></item>
        """
    private nonisolated static let page: String = """
        <title>Crane</title><article><p>\(String(repeating: "Residents packed the hall, and argued. ", count: 20))
        <p>The crane stays.</article>
        """

    let home: TemporaryHome
    let server: LoopbackServer

    var environment: [String: String] { ["NEWSREEL_REPLAY": server.root] }

    /// The feed can have any number of older articles too, called Old 1, Old 2 and so on.
    init(older count: Int = 0) async throws {
        let older = (0..<count).map { number in
            let date = Date(timeIntervalSince1970: 1_700_000_000 - Double(number)).ISO8601Format()
            return "<item><title>Old \(number + 1)</title><pubDate>\(date)</pubDate></item>"
        }
        let feed = "<rss><channel><title>Quay News</title>\(Self.items)\(older.joined())</channel></rss>"
        home = try TemporaryHome()
        server = try LoopbackServer { request in
            let body = ["/quay.example/feed": feed, "/quay.example/crane": Self.page][request.target]
            return LoopbackReply(body ?? "", status: body == nil ? 404 : 200)
        }
        try await run("add", Self.feed, "--folder", "Local/Quay")
    }

    @discardableResult
    func run(_ arguments: String..., input: String = "") async throws -> Program.Outcome {
        try await Program.run(arguments, environment, input: input, home: home)
    }

    func titles(_ query: String) async throws -> [String] {
        try await run("articles", "--json", "--query", query).strings("title")
    }

    func ids(_ query: String = "") async throws -> [String] {
        try await run("articles", "--json", "--query", query).strings("id")
    }
}
