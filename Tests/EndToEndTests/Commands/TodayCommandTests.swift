import Foundation
import TestSupport
import Testing

/// Three outlets report one event, in words that would be markup if they were not escaped.
@MainActor
struct TodayCommandTests {
    nonisolated static let titles: [String: String] = [
        "heron": "Night ferry *returns* to [Ansel] island", "lantern": "Ansel island night ferry returns\u{9B}31m",
        "quay": "Night ferry returns, Ansel island cheers",
    ]

    let home: TemporaryHome
    let server: LoopbackServer

    init() async throws {
        home = try TemporaryHome()
        let date = (Date.now - 2 * 86_400).ISO8601Format()
        server = try LoopbackServer { request in
            let name = String(request.target.dropFirst().prefix { $0 != "." })
            guard let title = Self.titles[name] else { return LoopbackReply("", status: 404) }
            let item = "<title>\(title)</title><link>https://\(name).example/1</link><pubDate>\(date)</pubDate>"
            return LoopbackReply("<rss><channel><title>\(name)</title><item>\(item)</item></channel></rss>")
        }
        for name in Self.titles.keys { try await run("add", "https://\(name).example/feed") }
    }

    @discardableResult
    private func run(_ arguments: String...) async throws -> Program.Outcome {
        try await Program.run(arguments, ["NEWSREEL_REPLAY": server.root], home: home)
    }

    private func stories(in outcome: Program.Outcome) throws -> [[String: Any]] {
        let object = try JSONSerialization.jsonObject(with: Data(outcome.output.utf8)) as? [String: Any]
        return try #require(object?["stories"] as? [[String: Any]])
    }

    @Test func jsonHasEachStoryWithItsArticlesAndTheLeadFirst() async throws {
        let story = try #require(try stories(in: await run("--offline", "today", "--json", "--since", "3d")).first)
        let articles = try #require(story["articles"] as? [[String: Any]])
        #expect(story["outlets"] as? Int == 3)
        #expect(Set(articles.compactMap { $0["source"] as? String }) == Set(Self.titles.keys))
        #expect(articles.first?["link"] as? String == story["link"] as? String)
        #expect(articles.first?["title"] as? String == story["title"] as? String)
        #expect(articles.allSatisfy { $0["feed"] is String && $0["id"] is String })
    }

    @Test func aStoryThatWasReadIsLeftOut() async throws {
        try await run("mark", "read", "https://quay.example/1")
        #expect(try stories(in: await run("today", "--json", "--since", "3d")).isEmpty)
    }

    @Test func headlinesStayTextInEveryForm() async throws {
        try await run("mark", "unread", "https://quay.example/1")
        for form in [[], ["--markdown"], ["--json"]] {
            let outcome = try await Program.run(["--offline", "today", "--since", "3d"] + form, home: home)
            #expect(outcome.status == 0 && outcome.output.contains("ferry"))
            #expect(!outcome.output.unicodeScalars.contains { $0 == "\u{1B}" || $0 == "\u{9B}" })
            if form == ["--markdown"] { #expect(!outcome.output.contains(" *returns*")) }
        }
    }

    @Test func aQuietDaySaysSo() async throws {
        let outcome = try await run("today", "--since", "1h")
        #expect(outcome.status == 0 && outcome.output.contains("Nothing is new since"))
    }

    @Test(arguments: ["yesterday", "2999-01-01", "99999999999999999999w"])
    func aBadDateIsRefused(date: String) async throws {
        let outcome = try await run("today", "--since", date)
        #expect(outcome.status == 2 && outcome.errors.contains("--since takes"))
    }

    @Test func theSampleHasEveryPart() async throws {
        let lines = try await run("--demo", "today", "--markdown", "--limit", "2").output.split(separator: "\n")
        let parts = ["Top stories", "From your feeds", "Watches", "Hacker News", "On your watchlist"]
        #expect(lines.filter { $0.hasPrefix("## ") }.map { String($0.dropFirst(3)) } == parts)
        #expect(lines.count { $0.contains(" outlets") } == 2)
    }

    @Test func withNothingStoredAndNoNetworkItFails() async throws {
        let outcome = try await Program.run(["--offline", "today"])
        #expect(outcome.status == 1 && outcome.output.isEmpty && outcome.errors.contains("--offline"))
    }
}
