import Foundation
import TestSupport

/// A home folder with a copy of the library that 308705a made, and a loopback server in place of the web.
@MainActor
struct ReleasedLibrary {
    static let folder: URL = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "308705a")

    let home: TemporaryHome
    let server: LoopbackServer

    /// Britain is metric, so imperial units can only come from the library.
    private var environment: [String: String] { ["NEWSREEL_REPLAY": server.root, "NEWSREEL_COUNTRY": "gb"] }

    /// `pages` are by host and path. All else is missing, so no refresh can bring back or prune what a test looks for.
    init(serving pages: [String: String] = [:]) throws {
        home = try TemporaryHome()
        server = try LoopbackServer { request in
            let page = pages[String(request.target.dropFirst().prefix { $0 != "?" })]
            return LoopbackReply(page ?? "", status: page == nil ? 404 : 200)
        }
        let data = home.folder.appending(path: ".local/share")
        try FileManager.default.createDirectory(at: data, withIntermediateDirectories: true)
        try FileManager.default.copyItem(at: Self.folder, to: data.appending(path: "newsreel"))
    }

    @discardableResult
    func run(_ arguments: String...) async throws -> Program.Outcome {
        try await run(arguments)
    }

    func run(_ arguments: [String]) async throws -> Program.Outcome {
        try await Program.run(arguments, environment, home: home)
    }

    /// The title of each row that `articles` lists.
    func titles(_ arguments: String...) async throws -> [String] {
        try await run(["articles", "--json"] + arguments).strings("title")
    }

    /// Starts the application, in a window that is wide enough for a preview.
    func open(_ arguments: String...) throws -> PseudoTerminal {
        try PseudoTerminal(arguments, environment, columns: 140, rows: 40, home: home)
    }
}

extension PseudoTerminal {
    func wait(forEach texts: String...) async throws {
        try await wait(until: "\(texts) show") { terminal in texts.allSatisfy(terminal.text.contains) }
    }

    /// Turns the picker one back from where it opens, which is where each tab keeps what was saved.
    func turnToPreviousChoice(named name: String) async throws {
        try await wait(for: name)
        send("[")
        try await wait(for: "[\(name)]")
    }
}
