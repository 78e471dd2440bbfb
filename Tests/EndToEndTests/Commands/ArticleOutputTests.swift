import Feeds
import Foundation
import Library
import Reactive
import TestSupport
import Testing
import ViewModels

@testable import newsreel

@MainActor
struct ArticleOutputTests {
    private func object(in outcome: Program.Outcome) throws -> [String: Any] {
        let value = try JSONSerialization.jsonObject(with: Data(outcome.output.utf8))
        return try #require((value as? [[String: Any]])?.first ?? value as? [String: Any])
    }

    @Test func jsonSaysWhereAnArticleCameFromAndWhatItHas() async throws {
        let scripter = try await Scripter()
        try await scripter.run("tag", "later", Scripter.show)
        let episode = try object(in: await scripter.run("articles", "--json", "--query", "has:audio"))
        #expect(episode["feed"] as? String == Scripter.feed)
        #expect(episode["folders"] as? [String] == ["Local/Quay"] && episode["tags"] as? [String] == ["later"])
        let attachments = [["url": "https://quay.example/2.mp3", "type": "audio/mpeg"]]
        #expect(episode["attachments"] as? [[String: String]] == attachments)
        #expect(episode["author"] is NSNull && episode["note"] is NSNull && episode["body"] == nil)
    }

    @Test func aFeedsLoginIsNotPrinted() async throws {
        let scripter = try await Scripter()
        try await scripter.run("edit", Scripter.feed, "--user", "token", input: "\n")
        #expect(try await Set(scripter.run("articles", "--json", "--following").strings("feed")) == [Scripter.feed])
    }

    @Test func aNoteKeepsItsLines() {
        var row = ArticleRow(Article(id: "1", title: "Tide", source: "Quay"))
        row.note = "Ask \"Ann\"\r\n\u{1B}soon"
        #expect(ArticleRecord(row).json.jsonText.contains(#""note": "Ask \"Ann\"\nsoon""#))
    }

    @Test func aRowIsExportedWithItsWholeText() throws {
        let worker = InlineWorker()
        let library = Library(file: nil, reader: worker, counter: worker, writer: worker, scheduler: TestScheduler())
        let body = "<p>" + String(repeating: "Tide. ", count: 1_000) + "<p>End."
        let article = Article(id: "1", title: "Tide", source: "Quay", body: body)
        try #require(library.setSaved(true, article).outcome.failure == nil)
        var row = try #require(library.row(named: article.shortID).outcome.values.first ?? nil)
        row.note = "# Ask Ann"

        let exporter = ArticleExporter(library: library, worker: worker)
        let record = try #require(exporter.records(of: [row], withText: true).outcome.values.first?.first)
        let markdown = CommandItem.article(row).input(.markdown, record: record)
        #expect(markdown.hasPrefix("# Tide\n\nQuay\n\nNote: # Ask Ann\n\nTide.") && markdown.hasSuffix("\n\nEnd.\n"))
        #expect(CommandItem.article(row).input(.json, record: record).hasSuffix(#"Tide.\n\nEnd."}"# + "\n"))
    }

    @Test func idsAreDistinctAndSafeAnywhere() async throws {
        let ids = try await Scripter().ids()
        #expect(Set(ids).count == 5)
        #expect(ids.allSatisfy { $0.count == 16 && $0.allSatisfy("0123456789abcdef".contains) })
    }

    @Test func theBodyIsWholeInEveryForm() async throws {
        let scripter = try await Scripter()
        let json = try await scripter.run("articles", "--query", "ferry", "--body", "--json")
        #expect(try json.strings("body").first?.hasSuffix("again.\n\nThe end.") == true)
        let columns = try await scripter.run("articles", "--query", "ferry", "--body").output.split(separator: "\t")
        #expect(columns.count == 5 && columns.last?.hasSuffix("again. The end.\n") == true)

        let markdown = try await scripter.run("articles", "--query", "ferry OR two", "--body", "--markdown").output
        let heading =
            "# Ferry \\*fares\\* rise\n\nQuay News · Ann Reed · 2024-01-05T08:00:00Z  \n<\(Scripter.ferry)>\n\n"
        #expect(markdown.hasPrefix(heading) && markdown.contains("The **end**.\n\n# Episode two\n"))
        #expect(markdown.hasSuffix("Attached: [2.mp3](https://quay.example/2.mp3)\n"))
    }

    @Test func markdownAloneIsAList() async throws {
        #expect(
            try await Scripter().run("articles", "--markdown", "--query", "crane OR notice").output == """
                - [Crane](https://quay.example/crane) · Quay News · 2024-01-04T08:00:00Z
                - Notice · Quay News · 2024-01-01T08:00:00Z

                """)
    }

    @Test func aLongListIsWholeInEitherOrder() async throws {
        let scripter = try await Scripter(older: 450)
        let titles = (1...450).map { "Old \($0)" }
        #expect(try await scripter.titles("title:old") == titles)
        let oldest = try await scripter.run("articles", "--following", "--json", "--oldest-first", "--limit", "401")
        #expect(try oldest.strings("title") == Array(titles.reversed().prefix(401)))
    }

    @Test func countsWhatIsStoredWithNoRequest() async throws {
        let scripter = try await Scripter()
        try await scripter.run("mark", "read", Scripter.show)
        let requests = scripter.server.requests.count
        #expect(try await scripter.run("articles", "--count", "--following").output == "5\n")
        #expect(try await scripter.run("articles", "--count", "--following", "--unread").output == "3\n")
        #expect(try await scripter.run("articles", "--count", "--following", "--limit", "2").output == "2\n")
        let none = try await scripter.run("articles", "--count", "--query", "lighthouse")
        #expect(none.output == "0\n" && none.errors.isEmpty && none.status == 0)
        #expect(scripter.server.requests.count == requests)
    }

    @Test func countsWhatHasToBeFetched() async throws {
        let rows = try await Program.run(["--demo", "articles", "--category", "science"]).lines.count
        #expect(rows > 0)
        #expect(
            try await Program.run(["--demo", "articles", "--category", "science", "--count"]).output == "\(rows)\n")
    }

    @Test func readsAStoredArticleByItsID() async throws {
        let scripter = try await Scripter()
        let id = try #require(try await scripter.ids("ferry").first)
        let lines = try await scripter.run("read", id).lines
        #expect(lines.first == "Ferry *fares* rise" && lines.last == "The end.")
        #expect(lines.dropFirst(2).prefix(2) == ["Quay News · Ann Reed · 2024-01-05T08:00:00Z", Scripter.ferry])

        let listed = try await scripter.run("articles", "--query", "ferry", "--body", "--markdown")
        #expect(try await scripter.run("read", id, "--markdown") == listed)
        let json = try object(in: await scripter.run("read", id, "--json"))
        #expect(json["id"] as? String == id && (json["body"] as? String)?.hasSuffix("The end.") == true)

        let unknown = try await scripter.run("read", "0123456789abcdef")
        #expect(unknown.status == 1 && unknown.errors.contains("the id or link \"0123456789abcdef\""))
    }

    @Test func offlineACachedPageComesBeforeTheStoredArticle() async throws {
        let scripter = try await Scripter()
        let stored = try await scripter.run("read", Scripter.crane, "--offline", "--plain")
        #expect(stored.output == "Residents packed the hall…\n" && stored.errors.isEmpty)

        let page = try await scripter.run("read", Scripter.crane, "--markdown")
        #expect(page.lines.prefix(2) == ["# Crane", "<\(Scripter.crane)>"] && page.lines.last == "The crane stays.")
        let cached = try object(in: await scripter.run("read", Scripter.crane, "--offline", "--json"))
        #expect((cached["body"] as? String)?.hasSuffix("The crane stays.") == true)

        let unknown = try await scripter.run("read", "https://quay.example/other", "--offline")
        #expect(unknown.status == 1 && unknown.errors.contains("because of --offline"))
    }

    @Test func aPageThatWasFetchedAheadIsTheText() async throws {
        let scripter = try await Scripter()
        try await scripter.run("edit", Scripter.feed, "--full-text", "always")
        try await scripter.run("refresh", Scripter.feed)
        let id = try #require(try await scripter.ids("crane").first)
        #expect(try await scripter.run("read", id, "--plain", "--offline").lines.last == "The crane stays.")
    }

    @Test func refreshNamesAFeedThatIsNotFollowed() async throws {
        let scripter = try await Scripter()
        let outcome = try await scripter.run("refresh", "https://quay.example/other")
        #expect(outcome.status == 1 && outcome.errors.contains("https://quay.example/other is not followed."))
    }
}
