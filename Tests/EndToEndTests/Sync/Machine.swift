import Foundation
import TestSupport
import Testing

/// The real binary with a library of its own, on the same account as a phone.
@MainActor
struct Machine {
    let home: TemporaryHome
    let phone: any Phone

    var environment: [String: String] { ["NEWSREEL_REPLAY": phone.web] }

    init(sharing phone: any Phone) throws {
        home = try TemporaryHome()
        self.phone = phone
    }

    @discardableResult
    func attempt(_ arguments: [String], input: String = "") async throws -> Program.Outcome {
        try await Program.run(arguments, environment, input: input, home: home, timeout: .seconds(180))
    }

    /// Runs a command that has to succeed.
    @discardableResult
    func run(_ arguments: String...) async throws -> Program.Outcome {
        let outcome = try await attempt(arguments)
        try #require(outcome.status == 0, "\(arguments): \(outcome.errors)")
        return outcome
    }

    @discardableResult
    func join(password: String? = nil) async throws -> Program.Outcome {
        try await attempt(["account", "add"] + phone.account, input: (password ?? phone.password) + "\r\n")
    }

    /// Marks articles such as "quay 1", with no network.
    func mark(_ state: String, _ titles: String...) async throws {
        let links = titles.map { "http://" + $0.replacing(" ", with: ".example/") }
        try #require(await attempt(["--offline", "mark", state] + links).status == 0)
    }

    func launch() throws -> PseudoTerminal {
        try PseudoTerminal([], environment, columns: 120, rows: 36, home: home)
    }

    func look() async throws -> Agreement {
        try await Agreement(
            feeds: run("sources", "--following", "--json").strings("url").sorted(), articles: titles(""),
            unread: titles("is:unread"), saved: titles("is:saved"))
    }

    private func titles(_ query: String) async throws -> [String] {
        try await run("articles", "--json", "--limit", "5000", "--query", query).strings("title").sorted()
    }
}
