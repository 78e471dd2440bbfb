/// Why the full-screen front end cannot start.
package enum TerminalError: Error, Equatable, CustomStringConvertible {
    case notATerminal
    case tooSimple(type: String)
    case noDescription

    package var description: String {
        switch self {
        case .notATerminal:
            "Standard input or output is not a terminal. For the commands that suit a script, see --help."
        case .tooSimple(let type):
            "This terminal (TERM=\(type)) cannot move its cursor. Use another, or one of the commands in --help."
        case .noDescription:
            "There is no terminfo entry for this terminal or for xterm-256color. Install the ncurses-base package."
        }
    }
}
