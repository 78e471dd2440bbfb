import Feeds
import Foundation

/// The program that opens links. It is started without a shell, so a link is only ever one argument.
package struct Browser: Sendable {
    enum Failure: Error, Equatable, CustomStringConvertible {
        case none
        case cannotStart(String)

        var description: String {
            switch self {
            case .none: "There is no browser here"
            case .cannotStart(let program): "The browser (\(program)) could not be started"
            }
        }
    }

    private let commands: [[String]]
    private let searchPath: [String]

    /// A command is words, among which `%s` may stand for the link. `BROWSER` may list several, between colons.
    package init(command: String?, environment: [String: String]) {
        let hasDesktop = ["DISPLAY", "WAYLAND_DISPLAY"].contains { environment[$0]?.isEmpty == false }
        let chosen = [command, environment["BROWSER"]].compactMap { $0 }.first { !$0.isEmpty }
        let candidates = (chosen ?? (hasDesktop ? "xdg-open" : "")).split(separator: ":")
        commands = candidates.map { $0.split(separator: " ").map(String.init) }.filter { !$0.isEmpty }
        searchPath = (environment["PATH"] ?? "/usr/bin:/bin").split(separator: ":").map(String.init)
    }

    func open(_ link: WebAddress) throws(Failure) {
        let words = try invocation(for: link)
        let process = Process()
        process.executableURL = URL(fileURLWithPath: words[0])
        process.arguments = Array(words.dropFirst())
        // Whatever it printed would land in the middle of the screen.
        process.standardInput = FileHandle.nullDevice
        process.standardOutput = FileHandle.nullDevice
        process.standardError = FileHandle.nullDevice
        do {
            try process.run()
        } catch {
            throw .cannotStart(words[0])
        }
    }

    /// The program's path, then its arguments.
    func invocation(for link: WebAddress) throws(Failure) -> [String] {
        guard let preferred = commands.first else { throw .none }
        for command in commands {
            guard let program = path(of: command[0]) else { continue }
            let arguments = command.dropFirst()
            let placed = arguments.map { $0.replacing("%s", with: link.text) }
            return [program] + placed + (placed.elementsEqual(arguments) ? [link.text] : [])
        }
        throw .cannotStart(preferred[0])
    }

    private func path(of program: String) -> String? {
        let candidates = program.contains("/") ? [program] : searchPath.map { "\($0)/\(program)" }
        return candidates.first(where: FileManager.default.isExecutableFile)
    }
}
