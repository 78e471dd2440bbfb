import TestSupport
import Testing

@MainActor
struct HackerNewsCommandTests {
    @Test func aSearchTakesATimeAndAnOrder() async throws {
        let lines = try await Program.run(["--demo", "hn", "--search", "sqlite since:1w sort:date"]).lines
        #expect(lines.map { $0.contains("doorbell") } == [true, false])
    }

    @Test func savedStoriesAreListedAndSearched() async throws {
        #expect(try await Program.run(["--demo", "hn", "saved"]).lines.count == 3)
        let found = try await Program.run(["--demo", "hn", "saved", "--search", "ferry"])
        #expect(found.lines.count == 1 && !found.errors.contains("no effect"))
        let none = try await Program.run(["--offline", "hn", "saved"])
        #expect(none.status == 0 && none.errors.contains("No stories"))
    }

    @Test(arguments: [
        (["hn", "--search", "a sort:best"], "date or relevance"), (["open"], "Give the address"),
        (["open", "ferry"], "not a web address"), (["open", "file:///etc/hosts"], "not a web address"),
        (["open", "news.ycombinator.com/item?id=x"], "ends in its number"),
    ])
    func aMistakeIsAUsageError(arguments: [String], message: String) async throws {
        let outcome = try await Program.run(["--demo"] + arguments)
        #expect(outcome.status == 2 && outcome.errors.contains(message))
    }

    @Test(arguments: [
        ("--demo", "news.ycombinator.com/item?id=998700000", "22 comments", "[Top]"),
        ("--demo", "https://off-by-one.example/deleted-lines", "one unused function", "[Following"),
        ("--offline", "https://news.ycombinator.com/item?id=1", "Hacker News item 1", "[Top]"),
    ])
    func openStartsTheApplicationThere(mode: String, address: String, shown: String, beneath: String) async throws {
        let terminal = try PseudoTerminal([mode, "open", address])
        try await terminal.wait(for: shown)
        terminal.send("q")
        try await terminal.wait(for: beneath)
    }
}
