import Feeds
import FoundationEssentials

/// The program that opens links. It is started without a shell, so a link is only ever one argument.
package struct Browser: Sendable {
    package enum Failure: Error, Equatable, CustomStringConvertible {
        case none
        case unclosedQuote
        case linkInScript
        case cannotStart(String)
        case failed(String, status: Int32)

        package var description: String {
            switch self {
            case .none: "There is no browser here"
            case .unclosedQuote: "The browser's command has an unclosed quote"
            case .linkInScript: "The browser's %s must not share quotes with other words"
            case .cannotStart(let program): "The browser (\(program)) could not be started"
            case .failed(let program, let status): "The browser (\(program)) failed with status \(status)"
            }
        }
    }

    /// A command whose program has been found.
    package struct Launch: Equatable {
        package var path: String
        var arguments: [String]
        package var needsTerminal: Bool

        package var name: String { path.lastPathPart }

        /// The program's path, then its arguments.
        package func words(opening link: WebAddress) -> [String] {
            let placed = arguments.map { $0.replacing("%s", with: link.text) }
            return [path] + placed + (placed == arguments ? [link.text] : [])
        }
    }

    private static let textBrowsers: Set<String> = [
        "browsh", "carbonyl", "cha", "edbrowse", "elinks", "links", "links2", "lynx", "netrik", "retawq", "w3m",
        "www-browser",
    ]
    /// The programs that fall back to a text browser when there is no desktop.
    private static let openers: Set<String> = ["sensible-browser", "xdg-open"]

    private let command: String?
    private let isTextBrowser: Bool?
    private let environment: [String: String]

    /// A command is words, among which `%s` may stand for the link. Without one, `BROWSER` may list several between
    /// colons. Unless `isTextBrowser` says, the program's name tells whether it needs the terminal.
    package init(command: String?, isTextBrowser: Bool? = nil, environment: [String: String]) {
        self.command = command
        self.isTextBrowser = isTextBrowser
        self.environment = environment.filter { !$0.value.trimmed.isEmpty }
    }

    /// Finds the first of the commands whose program is installed.
    package func resolve() throws(Failure) -> Launch {
        let commands = try commands()
        guard let preferred = commands.first else { throw .none }
        for words in commands {
            guard let path = programs.path(of: words[0]) else { continue }
            let arguments = Array(words.dropFirst())
            // This refuses a command such as `sh -c "open %s"`, where a feed's link would become part of a script.
            if arguments.contains(where: { $0.contains("%s") && $0.contains(where: \.isWhitespace) }) {
                throw .linkInScript
            }
            return Launch(path: path, arguments: arguments, needsTerminal: needsTerminal(path, arguments: arguments))
        }
        throw .cannotStart(preferred[0])
    }

    private var programs: ProgramFinder { ProgramFinder(environment: environment) }

    private func commands() throws(Failure) -> [[String]] {
        guard let text = command ?? environment["BROWSER"] else { return programs.hasDesktop ? [["xdg-open"]] : [] }
        // The settings file, like a shell, has already taken the quotes off a path that stands alone.
        if programs.path(of: text) != nil { return [[text]] }
        guard let words = CommandWords(text, separator: command == nil ? ":" : nil) else { throw .unclosedQuote }
        return words.commands
    }

    private func needsTerminal(_ path: String, arguments: [String]) -> Bool {
        if let isTextBrowser { return isTextBrowser }
        let name = path.lastPathPart
        if name.hasPrefix("links"), arguments.contains("-g") { return false }
        return Self.textBrowsers.contains(name) || (Self.openers.contains(name) && !programs.hasDesktop)
    }
}
