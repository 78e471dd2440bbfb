/// Completions for zsh, to be saved as `_newsreel` in a folder on `fpath`.
enum ZshCompletions {
    static var text: String {
        let commands = Command.named.map { "\($0.name):\($0.summary)".shellQuoted }
        let opening = Command.application.options.map { specification(of: $0, in: .application) }
        return """
            #compdef newsreel
            # zsh completions for newsreel, written by `newsreel generate zsh`.
            local curcontext=$curcontext state state_descr line
            local -A opt_args
            local -a commands=(
                \(commands.joined(separator: "\n    "))
            )

            _arguments -C \(continued(opening + ["'(-)1: :->command'", "'(-)*:: :->arguments'"])) && return

            [[ $state == command ]] && { _describe command commands; return }
            case $line[1] in
            \(Command.named.map(branch).joined(separator: "\n"))
            esac

            """
    }

    private static func branch(for command: Command) -> String {
        let specifications = (command.options + command.operands).map { specification(of: $0, in: command) }
        return "\(command.name)) _arguments -S \(continued(specifications)) ;;"
    }

    private static func specification(of parameter: Parameter, in command: Command) -> String {
        let rivals = command.rivals(of: parameter).map(\.name).joined(separator: " ")
        let repetition = parameter.isRepeatable ? "*" : ""
        let option = (rivals.isEmpty ? "" : "(\(rivals))") + repetition + parameter.name
        let summary = parameter.summary.map { "[]:\\".contains($0) ? "\\\($0)" : String($0) }.joined()
        let specification =
            switch parameter.form {
            case .flag: "\(option)[\(summary)]"
            case .option(let placeholder, let kind): "\(option)=[\(summary)]:\(placeholder):\(action(for: kind))"
            case .operand(let kind, _): "\(repetition):\(summary):\(action(for: kind))"
            }
        return specification.shellQuoted
    }

    private static func action(for kind: ValueKind) -> String {
        if kind == .file { return "_files" }
        return kind.completions.isEmpty ? " " : "(\(kind.completions.joined(separator: " ")))"
    }

    private static func continued(_ words: [String]) -> String {
        words.map { "\\\n    \($0)" }.joined(separator: " ")
    }
}
