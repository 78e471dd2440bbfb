import Foundation
import TestSupport
import Testing

/// Someone with a library to lose, and a newsroom in place of the web.
@MainActor
struct Subscriber {
    /// An article as `--json` prints it.
    struct Row: Decodable, Hashable {
        var title: String
        var summary: String?
        var read: Bool
        var saved: Bool
    }

    let home: TemporaryHome
    let newsroom: Newsroom = Newsroom()
    let server: LoopbackServer

    var environment: [String: String] { ["NEWSREEL_REPLAY": server.root] }
    var folder: URL { home.folder.appending(path: ".local/share/newsreel") }
    var library: URL { folder.appending(path: "library.sqlite") }

    init() throws {
        home = try TemporaryHome()
        server = try LoopbackServer(handler: newsroom.reply)
    }

    /// `wrapper` is a command that runs the program, such as `prlimit` and its options.
    @discardableResult
    func run(_ arguments: [String], under wrapper: [String] = [], input: String = "") async throws -> Program.Outcome {
        try await Program.run(
            wrapper + [Program.path] + arguments, environment, input: input, home: home, executable: "/usr/bin/env",
            timeout: .seconds(90))
    }

    /// The program in a terminal that is too narrow for a preview, so that a title shows only in its row.
    func open(_ arguments: [String] = [], under wrapper: [String] = []) throws -> PseudoTerminal {
        try PseudoTerminal(
            wrapper + [Program.path] + arguments, environment, columns: 80, rows: 50, home: home,
            executable: "/usr/bin/env")
    }

    func follow(_ addresses: [String]) async throws {
        let imported = try await run(["import", "-"], input: addresses.joined(separator: "\n"))
        try #require(imported.status == 0, "\(imported.errors)")
        try await refresh()
    }

    func refresh() async throws {
        let outcome = try await run(["refresh"])
        try #require(outcome.status == 0 && outcome.errors.isEmpty, "\(outcome.errors)")
    }

    func rows() async throws -> [Row] {
        let outcome = try await run(["articles", "--following", "--json"])
        try #require(outcome.status == 0, "\(outcome.errors)")
        return try JSONDecoder().decode([Row].self, from: Data(outcome.output.utf8))
    }
}
