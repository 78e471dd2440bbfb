import Feeds
import Foundation
import Providers
import Reactive
import TestSupport
import Testing

@MainActor
struct FailureTests {
    private let services: PretendServices

    init() throws {
        services = try PretendServices()
    }

    @Test func aRefusedKeyGivesTheCauseTheMessageAndTheRemedy() async throws {
        let outcome = try await Program.run(["articles", "--json"], services.environment(key: "wrong-key-0002"))
        #expect(outcome.status == 1)
        #expect(outcome.output.isEmpty)
        #expect(outcome.errors.hasPrefix("newsreel: NewsAPI refused the key.\n  Not ours.\n  Check NEWSAPI_KEY"))
        #expect(!outcome.errors.contains("wrong-key"))
    }

    @Test(arguments: ["articles", "movies"])
    func aScriptNeverGetsTheSampleUnasked(command: String) async throws {
        let outcome = try await Program.run([command, "--offline"])
        #expect(outcome.status == 1)
        #expect(outcome.output.isEmpty)
    }

    @Test func aFailedPageKeepsThoseBeforeIt() async throws {
        let outcome = try await Program.run(["movies", "--limit", "100"], services.environment())
        #expect(outcome.status == 0)
        #expect(outcome.lines.count == 40)
        #expect(outcome.errors.contains("TMDb has a fault on its side."))
    }

    @Test func staleRowsArePrintedWithTheirAge() async throws {
        let home = try TemporaryHome()
        storeHeadlines(in: home, hoursAgo: 3)
        let broken = try LoopbackServer { _ in LoopbackReply("", status: 500) }
        let environment = ["NEWSREEL_REPLAY": broken.root, "NEWSAPI_KEY": PretendServices.key]

        let outcome = try await Program.run(["articles"], environment, home: home)
        #expect(broken.requests.count { $0.target.hasPrefix("/newsapi.org/") } == 1)
        #expect(outcome.status == 0)
        #expect(outcome.lines.count == 2)
        #expect(outcome.errors.hasPrefix("newsreel: These articles were fetched 3 hours ago.\n  NewsAPI has a fault"))
    }

    @Test func inTheApplicationARefusedKeyCostsOnlyItsOwnTabs() async throws {
        let terminal = try PseudoTerminal([], services.environment(key: "wrong-key-0002"))
        try await terminal.wait(for: "NewsAPI refused the key.")
        terminal.send("3")
        try await terminal.wait(for: "Movie 110")
        #expect(!services.server.requests.isEmpty)
    }

    /// Fills the cache as an earlier run would have.
    private func storeHeadlines(in home: TemporaryHome, hoursAgo hours: TimeInterval) {
        let client = ServiceClient(
            transport: StubTransport { _ in .response(PretendServices.headlines) }, worker: InlineWorker(),
            scheduler: TestScheduler(date: Date(timeIntervalSinceNow: -hours * 3600)),
            cacheFolder: home.folder.appending(path: ".cache/newsreel"))
        NewsAPI(key: PretendServices.key, region: Region(country: "us", language: "en"), client: client)
            .articles(.headlines(.general), page: 1, freshness: .latest)
            .sink(receiveCompletion: { _ in }, receiveValue: { _ in })
            .cancel()
    }
}
