import Foundation
import TestSupport

/// A program with a home of its own, which goes when this does.
@MainActor
struct Installation {
    private let home: TemporaryHome
    private let executable: String
    private let environment: [String: String]

    init(_ executable: String, environment: [String: String] = [:]) throws {
        home = try TemporaryHome()
        self.executable = executable
        self.environment = home.environment(adding: environment)
    }

    /// newsreel, subscribed but not yet refreshed. Whatever else it asks of the web goes to the same server.
    static func newsreel(_ executable: String, following feeds: [String], on server: FeedServer) throws -> Installation
    {
        let newsreel = try Installation(executable, environment: ["NEWSREEL_REPLAY": server.root])
        try newsreel.run(["import", newsreel.write(feeds, to: "urls")])
        return newsreel
    }

    func path(of name: String) -> String {
        home.folder.appending(path: name).path
    }

    /// Returns the file's path.
    func write(_ lines: [String], to name: String) throws -> String {
        try lines.map { $0 + "\n" }.joined().write(toFile: path(of: name), atomically: false, encoding: .utf8)
        return path(of: name)
    }

    /// Returns how long the command took to succeed.
    @discardableResult
    func run(_ arguments: [String]) throws -> Duration {
        let command = [executable] + arguments
        let errors = try write([], to: "errors")
        let start = ContinuousClock.now
        let process = try ChildProcess(
            command: command, environment: environment, streams: ["/dev/null", "/dev/null", errors])
        while process.status == nil { Thread.sleep(forTimeInterval: 0.001) }
        let elapsed = start.duration(to: .now)
        guard process.status == 0 else {
            let message = try String(contentsOfFile: errors, encoding: .utf8)
            throw ProgramError("\(command.joined(separator: " ")) failed.\n\(message)")
        }
        return elapsed
    }

    func launch(_ arguments: [String]) throws -> TimedTerminal {
        try TimedTerminal(command: [executable] + arguments, environment: environment)
    }
}
