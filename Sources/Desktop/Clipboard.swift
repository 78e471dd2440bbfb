import Reactive

/// The desktop's clipboard, by way of wl-copy, xclip or xsel.
package struct Clipboard: Sendable {
    /// The programs in order of preference, each with the variable that names its display.
    private static let programs: [(display: String, name: String, arguments: [String])] = [
        ("WAYLAND_DISPLAY", "wl-copy", ["--type", "text/plain"]),
        ("DISPLAY", "xclip", ["-selection", "clipboard"]),
        ("DISPLAY", "xsel", ["--clipboard", "--input"]),
    ]

    private let environment: [String: String]

    package init(environment: [String: String]) {
        self.environment = environment.filter { !$0.value.isEmpty }
    }

    /// Gives the text to the program as its input, since anyone can read a process's arguments. The publisher emits
    /// the program's status, and is nil if there is no display or no program for it.
    @MainActor
    package func copy(_ text: String) -> AnyPublisher<Int32, Never>? {
        command.flatMap { Subprocess.detach($0, input: text) }
    }

    /// The first installed program that has a display: its path, then its arguments.
    var command: [String]? {
        let finder = ProgramFinder(environment: environment)
        for program in Self.programs where environment[program.display] != nil {
            if let path = finder.path(of: program.name) { return [path] + program.arguments }
        }
        return nil
    }
}
