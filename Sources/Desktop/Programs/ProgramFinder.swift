import Feeds
import FoundationEssentials

/// Finds installed programs, as a shell would.
struct ProgramFinder: Sendable {
    let environment: [String: String]

    var hasDesktop: Bool { ["DISPLAY", "WAYLAND_DISPLAY"].contains { environment[$0]?.trimmed.isEmpty == false } }

    func path(of program: String) -> String? {
        let program = program.hasPrefix("~/") ? environment["HOME", default: "~"] + program.dropFirst() : program
        let folders = environment["PATH", default: "/usr/bin:/bin"].split(separator: ":")
        let candidates = program.contains("/") ? [program] : folders.map { "\($0)/\(program)" }
        return candidates.first(where: FileManager.default.isExecutableFile)
    }
}
