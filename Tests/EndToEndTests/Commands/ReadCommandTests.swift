import Foundation
import TestSupport
import Testing

@MainActor
struct ReadCommandTests {
    private nonisolated static let sentence: String =
        "Residents packed the hall and argued about ferries, fares and the old crane."
    private nonisolated static let page: String = """
        <title>Harbour plan | Tide</title><nav><a href=/>Home</a></nav><article><h1>Harbour plan</h1>
        <p>The council voted on the <a href=plan>plan</a>.<p>\(sentence) \(sentence) \(sentence)</article>
        """

    @Test func printsAFilePlainly() async throws {
        let home = try TemporaryHome()
        let file = home.folder.appending(path: "saved.html")
        try Data(Self.page.utf8).write(to: file)
        let outcome = try await Program.run(["--offline", "read", file.path, "--plain"], home: home)
        #expect(
            outcome.output == "The council voted on the plan.\n\n\(Self.sentence) \(Self.sentence) \(Self.sentence)\n")
    }

    @Test func resolvesLinksWhereARedirectEndedAndKeepsThePage() async throws {
        let server = try LoopbackServer { $0.target == "/go" ? .redirect(to: "/news/vote") : LoopbackReply(Self.page) }
        let home = try TemporaryHome()
        let live = try await Program.run(["read", server.root + "/go"], home: home)
        #expect(live.lines.prefix(3) == ["Harbour plan", "════════════", "The council voted on the plan[1]."])
        #expect(live.lines.last == "[1] \(server.root)/news/plan")
        #expect(live.lines.allSatisfy { $0.count <= 72 })

        let stored = try await Program.run(["read", "--offline", server.root + "/go"], home: home)
        #expect(stored.lines.dropLast() == live.lines.dropLast())
    }

    @Test func saysWhyThereIsNoArticle() async throws {
        let server = try LoopbackServer { _ in LoopbackReply("%PDF-1.7") }
        let outcome = try await Program.run(["read", server.root + "/report"])
        #expect(outcome.status == 1)
        #expect(outcome.errors == "newsreel: 127.0.0.1 gave no article.\n  This is a PDF, not a web page.\n")
        #expect(try await Program.run(["read"]).status == 2)
    }
}
