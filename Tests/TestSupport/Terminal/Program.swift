import Foundation

/// Runs the built program as a script would: with no terminal, and a home of its own.
package enum Program {
    package struct Outcome: Equatable, Sendable {
        /// The exit code, or 128 plus the signal that ended the program.
        package let status: Int32
        package let output: String
        package let errors: String
    }

    /// SwiftPM builds the program beside the test bundle.
    package static let path: String = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath()
        .deletingLastPathComponent().appending(path: "newsreel").path

    @MainActor
    package static func run(
        _ arguments: [String], _ environment: [String: String] = [:], input: String = "",
        home: TemporaryHome? = nil, executable: String = Program.path, timeout: Duration = .seconds(30)
    ) async throws -> Outcome {
        let home = try home ?? TemporaryHome()
        let scratch = try TemporaryHome()
        defer { withExtendedLifetime((home, scratch)) {} }

        // Files, unlike pipes, never fill up and stall the program.
        let streams = ["input", "output", "errors"].map { scratch.folder.appending(path: $0) }
        for (file, text) in zip(streams, [input, "", ""]) {
            try Data(text.utf8).write(to: file)
        }

        let child = try ChildProcess(
            command: [executable] + arguments, environment: home.environment(adding: environment),
            streams: streams.map(\.path))
        guard try await becomesTrue(within: timeout, { child.status != nil }), let status = child.status else {
            throw ProgramError("The program was still running after \(timeout): \(arguments)")
        }
        return try Outcome(status: status, output: text(of: streams[1]), errors: text(of: streams[2]))
    }

    private static func text(of file: URL) throws -> String {
        try String(decoding: Data(contentsOf: file), as: UTF8.self)
    }
}
