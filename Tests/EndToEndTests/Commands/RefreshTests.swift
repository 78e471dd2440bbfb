import Foundation
import TestSupport
import Testing

@MainActor
struct RefreshTests {
    private let follower: Follower

    init() throws {
        follower = try Follower()
    }

    @Test(arguments: [[], ["https://quay.example/news", "https://quay.example/sport"]])
    func isSilentWhenAllIsWell(feeds: [String]) async throws {
        try await follower.run("import", "-", input: feeds.joined(separator: "\n"))
        let outcome = try await follower.run("refresh")
        #expect(outcome.status == 0 && outcome.output + outcome.errors == "")
        #expect(follower.server.requests.count == feeds.count)
    }

    @Test(arguments: [("https://quay.example/news", 0), ("", 1)])
    func namesEachFailureAndFailsOnlyWithNoSuccess(working: String, status: Int) async throws {
        let broken = ["https://gone.example/a", "https://gone.example/b"]
        try await follower.run("import", "-", input: (broken + [working]).joined(separator: "\n"))
        let outcome = try await follower.run("refresh")
        #expect(outcome.status == status && outcome.output == "")
        #expect((broken + ["404"]).allSatisfy { outcome.errors.contains($0) })
    }

    @Test func leavesNoLogForTheNextLaunchToRead() async throws {
        try await follower.run("import", "-", input: "https://quay.example/news")
        try await follower.run("refresh")
        let log = follower.home.folder.appending(path: ".local/share/newsreel/library.sqlite-wal")
        #expect(try Data(contentsOf: log).isEmpty)
    }

    @Test func failsWhenNothingCanBeStored() async throws {
        try Data().write(to: follower.home.folder.appending(path: ".local"))
        let outcome = try await follower.run("refresh")
        #expect(outcome.status == 1 && outcome.errors.contains(".local/share/newsreel"))
    }

    @Test func showsProgressOnATerminal() async throws {
        try await follower.run("import", "-", input: "https://quay.example/news\nhttps://quay.example/sport")
        let terminal = try PseudoTerminal(["refresh"], follower.environment, home: follower.home)
        try await terminal.wait(for: "Refreshed 2 feeds: 4 new articles.")
        #expect(terminal.transcript.contains("Refreshing 0/2"))
        #expect(!terminal.text.contains("Refreshing"))
    }
}
