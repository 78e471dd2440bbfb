import Desktop
import Feeds
import Library
import Reactive
import TestSupport
import Testing

@testable import ViewModels

@MainActor
struct UserCommandStoreTests {
    private let bench = SampleBench()
    private let row = ArticleRow(Article(id: "1", title: "Tide", source: "Quay", summary: "High water."))

    @Test(arguments: [("grep -q High", nil), (#"sh -c 'echo "No $0"; exit 1' {title}"#, "sh failed: No Tide")])
    func aRulesCommandTellsHowItEnded(line: String, message: String?) async throws {
        #expect(try await store(running: line).run("tell", for: row).firstResult().failure?.message == message)
        #expect(bench.notice == nil)
    }

    @Test func aRuleDoesNotWaitForEver() throws {
        var hasEnded = false
        try store(running: "sleep 2").run("tell", for: row).runToEnd { hasEnded = $0.failure == nil }
        bench.wait(.seconds(59))
        #expect(!hasEnded)
        bench.wait(.seconds(1))
        #expect(hasEnded)
    }

    private func store(running line: String) throws -> UserCommandStore {
        var programs = ProgramSettings()
        programs.launcher = SystemLauncher(environment: [:])
        programs.commands = [UserCommand(name: "tell", template: try CommandTemplate(line), input: .text)]
        return UserCommandStore(
            programs, exporter: bench.container.makeExporter(), notices: bench.container.notices,
            scheduler: bench.scheduler)
    }
}
