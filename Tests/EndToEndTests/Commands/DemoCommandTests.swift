import TestSupport
import Testing

@MainActor
struct DemoCommandTests {
    @Test(arguments: [["articles", "--following"], ["articles", "--saved"], ["sources", "--following"]])
    func theSamplesOwnLibraryIsListed(arguments: [String]) async throws {
        let outcome = try await Program.run(arguments + ["--demo"])
        #expect(outcome.status == 0 && outcome.lines.count > 1)
    }

    @Test(arguments: [["read"], ["mark", "read"], ["tag", "later"]])
    func anIDFromTheSampleNamesItsArticle(command: [String]) async throws {
        let id = try #require(
            try await Program.run(["--demo", "articles", "--following", "--json"]).strings("id").first)
        #expect(try await Program.run(["--demo"] + command + [id]).status == 0)
    }

    @Test(arguments: [["edit", "--pause"], ["remove"], ["refresh"]])
    func aFeedOfTheSampleIsExportedAndCanBeNamed(command: [String]) async throws {
        let address = "https://works-here.example/feed.xml"
        #expect(try await Program.run(["--demo", "export"]).lines.contains { $0.contains(address) })
        #expect(try await Program.run(["--demo"] + command + [address]).status == 0)
    }

    @Test(arguments: ["articles", "sources", "movies", "hn", "photos"])
    func everyListingIsMarkedAndLimited(command: String) async throws {
        let outcome = try await Program.run([command, "--demo", "--limit=2"])
        #expect(outcome.status == 0)
        #expect(outcome.lines.count == 2)
        #expect(outcome.errors == "newsreel: SAMPLE: everything here is invented, and nothing is kept.\n")
    }

    @Test func eachListOfMoviesIsItsOwn() async throws {
        var lists: Set<[String]> = []
        for name in ["now-playing", "popular", "upcoming", "top-rated"] {
            lists.insert(try await Program.run(["--demo", "movies", name, "--json"]).strings("title"))
        }
        #expect(lists.count == 4)
        #expect(!lists.contains([]))
    }

    @Test func aSourcesIdListsItsArticles() async throws {
        let source = try await Program.run(["--demo", "sources", "--json", "--limit", "1"])
        let id = try #require(source.strings("id").first)
        let articles = try await Program.run(["--demo", "articles", "--json", "--source", id])
        #expect(try Set(articles.strings("source")) == Set(source.strings("name")))
    }

    @Test func noMatchIsAnEmptyListAndNotAFailure() async throws {
        let outcome = try await Program.run(["--demo", "movies", "popular", "--search", "qqq", "--json"])
        #expect(outcome.status == 0)
        #expect(outcome.output == "[]\n")
        #expect(outcome.errors.contains("No movies match \"qqq\"."))
        #expect(outcome.errors.contains("\"popular\" has no effect"))
    }

    @Test(arguments: [("", true), ("1", false)])
    func aTerminalGetsStyledCardsUnlessColourIsOff(noColor: String, isStyled: Bool) async throws {
        let terminal = try PseudoTerminal(["--demo", "movies", "--limit", "2"], ["NO_COLOR": noColor])
        #expect(try await terminal.waitForExit() == 0)
        #expect(terminal.text.contains("/10 · "))
        #expect(terminal.transcript.contains("\u{1B}") == isStyled)
    }
}
